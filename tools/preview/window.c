#include "tools/preview/window.h"

#include <SDL.h>
#include <err.h>

#include "tools/preview/host.h"
#include "tools/preview/surface.h"

enum { WINDOW_WIDTH = 960, WINDOW_HEIGHT = 720, MILLISECONDS = 1000 };

static SDL_Renderer *renderer;
static SDL_Texture *texture;

/* SDL's scancodes are HID usages, as our keys are. */
static void take_events(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        preview.done |= event.type == SDL_QUIT;
        if (event.type == SDL_KEYDOWN && !event.key.repeat)
            keyboard_press(&preview.keyboard, (enum key)event.key.keysym.scancode);
        if (event.type == SDL_KEYUP)
            keyboard_release(&preview.keyboard, (enum key)event.key.keysym.scancode);
    }
}

static uint64_t now(void)
{
    return SDL_GetTicks64() * 1000;
}

static int wait_for_tick(void)
{
    static uint64_t counted;
    uint64_t before = counted;

    while ((counted = SDL_GetTicks64() * TICKS_PER_SECOND / MILLISECONDS) == before)
        SDL_Delay(1);
    take_events();

    /* At the start, and after a stop in gdb, the show goes on from where it was. */
    return before && counted - before <= SHOW_CATCH_UP_TICKS ? (int)(counted - before) : 1;
}

static size_t present(const struct frame *frame)
{
    SDL_Surface *picture = surface_to_rgb(surface_of_frame(frame));

    SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch);
    SDL_FreeSurface(picture);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
    return 0;
}

void window_run(void)
{
    SDL_Window *window;

    /* With no display SDL settles for a driver that shows nothing, which would look like a hang. */
    if (SDL_Init(SDL_INIT_VIDEO) < 0 || !SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen"))
        errx(EXIT_FAILURE, "there is no display for a window; --screenshot and --gif need none");
    if (SDL_CreateWindowAndRenderer(WINDOW_WIDTH, WINDOW_HEIGHT, SDL_WINDOW_RESIZABLE, &window,
                                    &renderer) < 0)
        errx(EXIT_FAILURE, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowTitle(window, "Retrace");
    SDL_RenderSetLogicalSize(renderer, WINDOW_WIDTH, WINDOW_HEIGHT);
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB24, SDL_TEXTUREACCESS_STREAMING,
                                SCREEN_WIDTH, SCREEN_HEIGHT);
    if (!texture)
        errx(EXIT_FAILURE, "cannot draw in the window: %s", SDL_GetError());
    preview_run((struct host){.now = now, .wait = wait_for_tick, .present = present});
    SDL_Quit();
}
