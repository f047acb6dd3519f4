/* A job is a row's seeded pictures and calls. Every library is given the same one, and draws on
 * the same memory. This file builds for the host and with the kernel's compiler alike. */
#pragma once

#include "bench/rows.h"
#include "lib/display/presenter.h"
#include "lib/gfx/gfx.h"

enum {
    JOB_COLOR = 255,
    JOB_TEXTURE = 0xF0C0,
    JOB_LIGHT = 100,
    JOB_TEXT_SCALE = 3,
    JOB_CALLS_MAX = 4096, /* too many for a branch predictor to learn */
    JOB_FRAMEBUFFERS_MAX = 16,
};

#define JOB_TEXT "Sphinx of black quartz, judge my vow: 42"
#define JOB_PATTERN "Score %06d"

struct call {
    int x, y, x2, y2; /* opposite corners, a line's ends, or a centre */
    int a, b;         /* a size or radii; for a copy, the source's corner */
    fixed angle;
    int first; /* its first of the job's points; for a fade, its position */
};

static inline int call_width(const struct call *call)
{
    return call->x2 - call->x + 1;
}

static inline int call_height(const struct call *call)
{
    return call->y2 - call->y + 1;
}

struct job {
    const struct row *row;
    int count;
    struct call calls[JOB_CALLS_MAX];
    struct point *points;
    struct bitmap screen;
    struct bitmap picture; /* the size of the screen */
    struct bitmap sprite;
    struct figure cross;
    int offsets[SCREEN_WIDTH]; /* of scattered pixels of the picture */
    struct color_table *table;
    struct palette palettes[2], *faded;

    /* Together too large for any cache. Call i shows frame `b` on framebuffer `a`. */
    int framebuffer_count;
    struct framebuffer framebuffers[JOB_FRAMEBUFFERS_MAX];
    struct presenter *presenters[JOB_FRAMEBUFFERS_MAX];
    struct bitmap frames[2];
    size_t presented; /* bytes written by our last frame */

    /* Where the result is. The screen, unless the operation writes elsewhere. */
    uint8_t *output;
    size_t output_size;
};

/* The job of `row`. There is one at a time. */
struct job *job_create(const struct row *row);

/* Draws only the first few calls, so that they do not bury each other, on a fresh output. */
void job_draw_sample(struct job *job, void (*run)(struct job *job));

/* What that fresh output holds at byte `i`: a pattern, or 0 where it is no screen. */
static inline uint8_t job_background(const struct job *job, size_t i)
{
    const enum operation operation = job->row->operation;

    return operation == PRESENT || operation == FADE ? 0 : 1 + i % 199;
}

uint32_t job_checksum(const struct job *job);

/* The nanoseconds that all the calls take, by a clock that may wrap. They are made again until the
 * time is long enough to measure, so the first pass, with cold caches, does not count for much. */
uint32_t job_time(struct job *job, void (*run)(struct job *job), uint32_t (*clock)(void));

/* Defines a function that makes all of a job's calls, one `c` at a time. */
#define EACH_CALL(name, ...)                                                           \
    static void name(struct job *job)                                                  \
    {                                                                                  \
        for (const struct call *c = job->calls, *end = c + job->count; c < end; c++) { \
            __VA_ARGS__;                                                               \
        }                                                                              \
    }

/* The library's own way, through its public functions. */
void job_run_ours(struct job *job);
