#include "drivers/usb/thread.h"

#include "drivers/time/clock.h"

static struct thread *current;

static void run_for_ever(void)
{
    for (;;) {
        current->function(current->argument);
        thread_yield();
    }
}

bool thread_resume(struct thread *thread, void (*function)(void *argument), void *argument)
{
    /* The crash screen polls too, and the crash may have been in this very thread. */
    if (thread->running)
        return false;
    if (!thread->function) {
        thread->function = function;
        thread->argument = argument;
        coroutine_init(&thread->coroutine, run_for_ever);
    }
    current = thread;
    thread->running = true;
    thread->in_timed_wait = false;
    coroutine_swap(&thread->coroutine);
    thread->running = false;
    return thread->in_timed_wait;
}

void thread_yield(void)
{
    coroutine_swap(&current->coroutine);
}

uint32_t thread_deadline(unsigned milliseconds)
{
    return clock_now() + milliseconds * 1000;
}

bool thread_wait(uint32_t deadline)
{
    if ((int32_t)(deadline - (uint32_t)clock_now()) <= 0)
        return false;
    current->in_timed_wait = true;
    thread_yield();
    return true;
}

void thread_sleep(unsigned milliseconds)
{
    uint32_t deadline = thread_deadline(milliseconds);

    while (thread_wait(deadline))
        continue;
}

void mutex_lock(struct mutex *mutex)
{
    while (mutex->locked)
        thread_yield();
    mutex->locked = true;
}

void mutex_unlock(struct mutex *mutex)
{
    mutex->locked = false;
}
