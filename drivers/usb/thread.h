/* Cooperative threads. USB is mostly waiting, and the picture must not wait with it. So each
 * controller and each device has a thread: plain code that yields whenever it has to wait, until
 * the next poll. Nothing preempts it, so only what it holds across a wait needs a mutex. */
#pragma once

#include "drivers/usb/coroutine.h"

/* Both start as zeros. */
struct thread {
    void (*function)(void *argument);
    void *argument;
    bool running;
    bool in_timed_wait;
    struct coroutine coroutine;
};

struct mutex {
    bool locked;
};

/* Runs `function` from where it last yielded, or from its start if it has returned, until it yields
 * or returns. Returns true if it now waits with a deadline, and so is worth resuming soon. */
bool thread_resume(struct thread *thread, void (*function)(void *argument), void *argument);

/* The rest is for use inside a thread. */

/* Waits for the next poll. */
void thread_yield(void);

/* A time this far ahead, in microseconds, of which the low 32 bits are plenty for a wait. */
uint32_t thread_deadline(unsigned milliseconds);

/* Yields and returns true, unless the deadline has passed. So however late the next poll comes,
 * `while (!done && thread_wait(deadline))` looks at `done` once more before it times out. */
bool thread_wait(uint32_t deadline);

/* Waits for at least this long. */
void thread_sleep(unsigned milliseconds);

void mutex_lock(struct mutex *mutex);
void mutex_unlock(struct mutex *mutex);
