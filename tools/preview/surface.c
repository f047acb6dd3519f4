#include "tools/preview/surface.h"

#include <err.h>

#include "lib/display/framebuffer.h"

static SDL_Surface *checked(SDL_Surface *surface)
{
    if (!surface)
        errx(EXIT_FAILURE, "SDL: %s", SDL_GetError());
    return surface;
}

SDL_Surface *surface_of_frame(const struct frame *frame)
{
    const struct bitmap *bitmap = frame->pixels;
    SDL_Surface *surface = checked(SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap->pixels, bitmap->width, bitmap->height, 0, bitmap->stride, SDL_PIXELFORMAT_INDEX8));
    SDL_Color colors[PALETTE_SIZE];

    for (int i = 0; i < PALETTE_SIZE; i++) {
        struct rgb color = frame->palette->colors[i];
        colors[i] = (SDL_Color){channel_widen(color.r, 8), channel_widen(color.g, 8),
                                channel_widen(color.b, 8), SDL_ALPHA_OPAQUE};
    }
    SDL_SetPaletteColors(surface->format->palette, colors, 0, PALETTE_SIZE);
    return surface;
}

SDL_Surface *surface_to_rgb(SDL_Surface *surface)
{
    SDL_Surface *rgb = checked(SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB24, 0));

    SDL_FreeSurface(surface);
    return rgb;
}
