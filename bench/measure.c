/* Our code and the peers take turns, round after round, so that a busy spell of the machine hits
 * them all. Each one's best turn counts. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's own switch */
#include "bench/measure.h"

#include <err.h>
#include <math.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "bench/kernel_objects.h"
#include "lib/gfx/simd.h"

enum { ROUNDS_MIN = 3, ROW_NANOSECONDS = 250000000, SIMILAR_PERCENT = 70, CLOSE_DIFFERENCE = 2 };
enum { UNUSED_BYTE = 3 /* of a 32-bit pixel */ };

static const struct peer *const peers[] = {&peer_allegro, &peer_sdl, &peer_pixman};
static int kernel_socket;
static size_t limit_bytes;

static uint32_t nanoseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

void measure_start(const char *kernel_program)
{
    char *arguments[] = {(char *)kernel_program, NULL};
    posix_spawn_file_actions_t actions;
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        err(EXIT_FAILURE, "socketpair");
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (posix_spawn(NULL, kernel_program, &actions, NULL, arguments, NULL) != 0)
        errx(EXIT_FAILURE, "cannot run %s, a 32-bit x86 Linux program", kernel_program);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    kernel_socket = ends[0];
}

static uint32_t ask_kernel(struct request request)
{
    uint32_t answer;

    if (send(kernel_socket, &request, sizeof request, MSG_NOSIGNAL) != sizeof request ||
        recv(kernel_socket, &answer, sizeof answer, 0) != sizeof answer)
        errx(EXIT_FAILURE, "the program with the kernel's objects has stopped");
    return answer;
}

/* Whether `other` has the same change as `picture` has at byte `i`, there or a pixel away. */
static bool has_change_nearby(const struct job *job, const uint8_t *picture, const uint8_t *other,
                              size_t i)
{
    const bool wide = job->row->operation == PRESENT;
    const size_t across = wide ? sizeof(uint32_t) : 1;
    const size_t down = wide ? job->framebuffers[0].pitch : SCREEN_WIDTH;
    const size_t nearby[] = {i, i - across, i + across, i - down, i + down};

    for (const size_t *at = nearby; at < nearby + COUNT_OF(nearby); at++)
        if (*at < job->output_size &&
            (other[*at] == picture[i] ||
             (other[*at] ^ job_background(job, *at)) == (picture[i] ^ job_background(job, i))))
            return true;
    return false;
}

/* Whether what `picture` changed is in `other` too. */
static bool is_within(const struct job *job, const uint8_t *picture, const uint8_t *other,
                      enum likeness likeness)
{
    const bool wide = job->row->operation == PRESENT;
    size_t changed = 0, matched = 0;

    for (size_t i = 0; i < job->output_size; i++) {
        if (picture[i] == job_background(job, i) || (wide && i % sizeof(uint32_t) == UNUSED_BYTE))
            continue;
        changed++;
        if (likeness == SIMILAR)
            matched += has_change_nearby(job, picture, other, i);
        else
            matched += int_abs(picture[i] - other[i]) <= (likeness == CLOSE ? CLOSE_DIFFERENCE : 0);
    }
    return changed && 100 * matched >= changed * (likeness == SIMILAR ? SIMILAR_PERCENT : 100);
}

struct peer_method {
    const struct peer *peer;
    const struct method *method;
};

/* Lists the peers' methods for the job, once each has drawn what we draw. Returns how many. */
static int check_methods(struct job *job, struct peer_method *methods)
{
    const struct row *row = job->row;
    uint8_t *ours = malloc(job->output_size);
    int count = 0;

    job_draw_sample(job, job_run_ours);
    mem_copy(ours, job->output, job->output_size);
    if (ask_kernel((struct request){REQUEST_START, row - rows, simd_selected}) != job_checksum(job))
        errx(EXIT_FAILURE, "%s, %s: the kernel's objects draw differently", row->name,
             row->workload);
    for (int p = 0; p < COUNT_OF(peers); p++) {
        for (int m = 0; m < peers[p]->method_count; m++) {
            const struct method *method = &peers[p]->methods[m];

            if (method->operation != row->operation)
                continue;
            job_draw_sample(job, method->run);
            if (!is_within(job, ours, job->output, method->likeness) ||
                !is_within(job, job->output, ours, method->likeness))
                errx(EXIT_FAILURE, "%s, %s: %s's %s draws differently", row->name, row->workload,
                     peers[p]->name, method->name);
            methods[count++] = (struct peer_method){peers[p], method};
        }
    }
    free(ours);
    return count;
}

/* How many bytes a call changes, on average over the first few. */
static size_t count_bytes(struct job *job)
{
    enum { CALLS = 16 };
    const struct call first = job->calls[0];
    const int count = job->count, tried = int_min(count, CALLS);
    size_t changed = 0;

    if (job->row->operation == PRESENT) {
        job_run_ours(job);
        return job->presented;
    }
    job->count = 1;
    for (int call = 0; call < tried; call++) {
        job->calls[0] = job->calls[call];
        job_draw_sample(job, job_run_ours);
        for (size_t i = 0; i < job->output_size; i++)
            changed += job->output[i] != job_background(job, i);
    }
    job->calls[0] = first;
    job->count = count;
    return changed / tried;
}

static void write_bytes(struct job *job, const struct call *c)
{
    const enum operation operation = job->row->operation;

    if (operation == PRESENT)
        mem_set(job->framebuffers[c->a].pixels, c->b, limit_bytes);
    else if (operation >= COPY && operation <= STRETCHED_SPRITE)
        mem_copy(job->screen.pixels, job->picture.pixels, limit_bytes);
    else
        mem_set(job->screen.pixels, JOB_COLOR, limit_bytes);
}

EACH_CALL(limit, write_bytes(job, c))

static double time_a_call(struct job *job, void (*run)(struct job *job))
{
    return (double)job_time(job, run, nanoseconds) / job->count;
}

struct result measure_row(int row)
{
    struct job *job = job_create(&rows[row]);
    struct result result = {NULL, NULL, INFINITY, INFINITY, INFINITY, INFINITY};
    struct peer_method methods[2 * COUNT_OF(peers)];

    for (int p = 0; p < COUNT_OF(peers); p++)
        peers[p]->start(job);

    const int count = check_methods(job, methods);

    limit_bytes = count_bytes(job);

    const uint32_t start = nanoseconds();

    for (int round = 0; round < ROUNDS_MIN || nanoseconds() - start < ROW_NANOSECONDS; round++) {
        const double kernel_ns = ask_kernel((struct request){.kind = REQUEST_RUN});

        result.kernel_ns = fmin(result.kernel_ns, kernel_ns / job->count);
        result.ours_ns = fmin(result.ours_ns, time_a_call(job, job_run_ours));
        result.limit_ns = fmin(result.limit_ns, time_a_call(job, limit));
        for (int i = 0; i < count; i++) {
            const double ns = time_a_call(job, methods[i].method->run);

            if (ns < result.peer_ns) {
                result.peer = methods[i].peer;
                result.method = methods[i].method;
                result.peer_ns = ns;
            }
        }
    }
    for (int p = 0; p < COUNT_OF(peers); p++)
        peers[p]->stop();
    return result;
}
