/* SDL's surfaces, and its software renderer with its calls batched. */
#include <SDL.h>

#include "bench/peer.h"

enum { GLYPHS = FONT_UNKNOWN - ' ', POINTS_PER_TRIANGLE = 3 };

static SDL_Palette *palette;
static SDL_Surface *target, *picture, *direct_target, *direct_picture, *keyed_picture, *sprite,
    *rle, *glyphs[GLYPHS];
static SDL_Surface *frames[2], *converted, *framebuffers[JOB_FRAMEBUFFERS_MAX];
static SDL_Renderer *renderer;
static SDL_Rect rects[JOB_CALLS_MAX];
static SDL_Vertex vertices[JOB_CALLS_MAX * POINTS_PER_TRIANGLE];

/* Every surface of the present job, for stop() to free. */
static SDL_Surface *surfaces[GLYPHS + 2 * JOB_FRAMEBUFFERS_MAX];
static int surface_count;

static SDL_Surface *wrap(void *pixels, int width, int height, Uint32 format)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, width, height, SDL_BITSPERPIXEL(format), width * SDL_BYTESPERPIXEL(format), format);

    if (format == SDL_PIXELFORMAT_INDEX8)
        SDL_SetSurfacePalette(surface, palette);
    return surfaces[surface_count++] = surface;
}

static SDL_Surface *wrap_bitmap(const struct bitmap *bitmap)
{
    return wrap(bitmap->pixels, bitmap->width, bitmap->height, SDL_PIXELFORMAT_INDEX8);
}

static SDL_Surface *wrap_keyed(const struct bitmap *bitmap, bool encoded)
{
    SDL_Surface *surface = wrap_bitmap(bitmap);

    SDL_SetColorKey(surface, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(surface, encoded);
    return surface;
}

static void start_surfaces(struct job *job)
{
    static uint8_t glyph_pixels[GLYPHS][FONT_WIDTH * FONT_HEIGHT];
    static uint32_t converted_pixels[SCREEN_WIDTH * SCREEN_HEIGHT];

    palette = SDL_AllocPalette(PALETTE_SIZE);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        struct rgb color = job->palettes[0].colors[i];
        SDL_Color wide = {channel_widen(color.r, 8), channel_widen(color.g, 8),
                          channel_widen(color.b, 8), SDL_ALPHA_OPAQUE};

        SDL_SetPaletteColors(palette, &wide, i, 1);
    }
    target = wrap_bitmap(&job->screen);
    picture = wrap_bitmap(&job->picture);

    /* The same bytes as RGB332, where white is JOB_COLOR: SDL scales only such surfaces, and its
     * renderer then has no palette to search. */
    direct_target = wrap(job->screen.pixels, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_PIXELFORMAT_RGB332);
    direct_picture = wrap(job->picture.pixels, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_PIXELFORMAT_RGB332);

    keyed_picture = wrap_keyed(&job->picture, false);
    sprite = wrap_keyed(&job->sprite, false);
    rle = wrap_keyed(&job->sprite, true);
    for (int i = 0; i < GLYPHS; i++) {
        struct bitmap glyph = bitmap_over(glyph_pixels[i], FONT_WIDTH, FONT_HEIGHT);

        gfx_textf(&glyph, 0, 0, JOB_COLOR, "%c", ' ' + i);
        glyphs[i] = wrap_keyed(&glyph, true);
    }
    converted = wrap(converted_pixels, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_PIXELFORMAT_XRGB8888);
    for (int i = 0; i < COUNT_OF(frames) && job->framebuffer_count; i++)
        frames[i] = wrap_bitmap(&job->frames[i]);
    for (int i = 0; i < job->framebuffer_count; i++)
        framebuffers[i] =
            wrap(job->framebuffers[i].pixels, job->row->a, job->row->b, SDL_PIXELFORMAT_XRGB8888);
}

static void start(struct job *job)
{
    const SDL_Color white = {255, 255, 255, SDL_ALPHA_OPAQUE};

    start_surfaces(job);

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2"); /* real lines, not lists of points */
    renderer = SDL_CreateSoftwareRenderer(direct_target);
    SDL_SetRenderDrawColor(renderer, white.r, white.g, white.b, white.a);

    for (int i = 0; i < job->count; i++) {
        const struct call *c = &job->calls[i];

        rects[i] = (SDL_Rect){c->x, c->y, call_width(c), call_height(c)};
    }
    for (int i = 0; i < COUNT_OF(vertices); i++)
        vertices[i] = (SDL_Vertex){{job->points[i].x, job->points[i].y}, white, {0, 0}};
}

static void stop(void)
{
    SDL_DestroyRenderer(renderer);
    while (surface_count > 0)
        SDL_FreeSurface(surfaces[--surface_count]);
    SDL_FreePalette(palette);
}

const uint32_t *sdl_convert_frame(const struct call *call)
{
    SDL_BlitSurface(frames[call->b], NULL, converted, NULL);
    return converted->pixels;
}

static void fill_rects(struct job *job)
{
    SDL_FillRects(target, rects, job->count, JOB_COLOR);
}

static void render_rects(struct job *job)
{
    SDL_RenderDrawRects(renderer, rects, job->count);
    SDL_RenderFlush(renderer);
}

static void render_lines(struct job *job)
{
    for (const struct call *c = job->calls; c < job->calls + job->count; c++)
        SDL_RenderDrawLine(renderer, c->x, c->y, c->x2, c->y2);
    SDL_RenderFlush(renderer);
}

static void render_triangles(struct job *job)
{
    SDL_RenderGeometry(renderer, NULL, vertices, job->count * POINTS_PER_TRIANGLE, NULL, 0);
    SDL_RenderFlush(renderer);
}

static void blit_text(int x, int y)
{
    for (const char *text = JOB_TEXT; *text; text++, x += FONT_WIDTH)
        if (*text != ' ')
            SDL_BlitSurface(glyphs[*text - ' '], NULL, target, &(SDL_Rect){.x = x, .y = y});
}

static void blit(SDL_Surface *source, const struct call *c)
{
    SDL_BlitSurface(source, &(SDL_Rect){c->a, c->b, call_width(c), call_height(c)}, target,
                    &(SDL_Rect){.x = c->x, .y = c->y});
}

static void blit_scaled(const struct row *row, const struct call *c)
{
    SDL_BlitScaled(direct_picture, &(SDL_Rect){0, 0, row->a, row->b}, direct_target,
                   &(SDL_Rect){c->x, c->y, c->a, c->b});
}

EACH_CALL(clears, SDL_FillRect(target, NULL, JOB_COLOR))
EACH_CALL(points,
          SDL_RenderDrawPoints(renderer, (const SDL_Point *)job->points + c->first, job->row->a);
          SDL_RenderFlush(renderer))
EACH_CALL(copies, blit(picture, c))
EACH_CALL(scrolls, blit(target, c))
EACH_CALL(keyed_copies, blit(keyed_picture, c))
EACH_CALL(stretches, blit_scaled(job->row, c))
EACH_CALL(sprites, SDL_BlitSurface(sprite, NULL, target, &(SDL_Rect){.x = c->x, .y = c->y}))
EACH_CALL(rle_sprites, SDL_BlitSurface(rle, NULL, target, &(SDL_Rect){.x = c->x, .y = c->y}))
EACH_CALL(texts, blit_text(c->x, c->y))
EACH_CALL(presents, sdl_convert_frame(c);
          SDL_SoftStretch(converted, NULL, framebuffers[c->a], NULL))

static const struct method methods[] = {
    {CLEAR, EXACT, clears, "FillRect"},
    {RECTFILL, EXACT, fill_rects, "FillRects"},
    {RECT, EXACT, render_rects, "RenderDrawRects"},
    {HLINE, EXACT, fill_rects, "FillRects"},
    {HLINE, EXACT, render_lines, "RenderDrawLine"},
    {VLINE, EXACT, fill_rects, "FillRects"},
    {VLINE, EXACT, render_lines, "RenderDrawLine"},
    {POINTS, EXACT, points, "RenderDrawPoints"},
    {LINE, SIMILAR, render_lines, "RenderDrawLine"},
    {FIXED_LINE, SIMILAR, render_lines, "RenderDrawLine"},
    {TRIANGLE, SIMILAR, render_triangles, "RenderGeometry"},
    {COPY, EXACT, copies, "BlitSurface"},
    {SCROLL, EXACT, scrolls, "BlitSurface"},
    {MASKED_COPY, EXACT, keyed_copies, "BlitSurface"},
    {STRETCH_COPY, SIMILAR, stretches, "BlitScaled"},
    {SPRITE, EXACT, sprites, "BlitSurface"},
    {SPRITE, EXACT, rle_sprites, "BlitSurface RLE"},
    {TEXT, EXACT, texts, "BlitSurface RLE"},
    {PRESENT, SIMILAR, presents, "SoftStretch"},
};

const struct peer peer_sdl = {"SDL", start, stop, methods, COUNT_OF(methods)};
