#include "player/player.h"

enum {
    FADE_IN_STEP = FADE_END / 16, /* a tick's worth */
    FADE_OUT_TICKS = 32,
    CAPTION_TICKS = 3 * TICKS_PER_SECOND,
    CAPTION_REVIEW_TICKS = 8, /* how often a caption checks that it is still legible */
    HOLD_TICKS = 60 * TICKS_PER_SECOND,
};

static void start_demo(struct player *player, int place)
{
    player->running = (place + player->demo_count) % player->demo_count;
    player->ticks_left = player->settings.seconds * TICKS_PER_SECOND;
    player->fade_in = FADE_IN_STEP;
    player->overlay.caption = (struct caption){0};
    player->overlay.caption_is_stale = player->settings.overlay;
    if (player->until_freeze == 0)
        player->until_freeze = player->settings.freeze;
    player->state = player->until_freeze == 0 ? PLAYER_FROZEN : PLAYER_PLAYING;
    player->on_start(player->demos[player->running]);
    runner_start(&player->runner, player->demos[player->running],
                 player->settings.seed + player->laps);
}

/* Opens a page, or closes it if it is the one that is open. */
static void toggle_page(struct player *player, enum page page)
{
    struct pages *pages = &player->overlay.pages;

    pages_open(pages, pages->open == page ? PAGE_NONE : page, player->running);
    player->overlay.reserved_is_stale = true;
}

/* If the key asks for a demo, sets `place` to its place in the playlist. */
static bool chooses_demo(const struct player *player, struct key_press press, int *place)
{
    const struct pages *pages = &player->overlay.pages;

    if (player->state == PLAYER_GOODBYE) {
        *place = player->running;
        return press.key != KEY_NONE && !key_is_modifier(press.key);
    }
    if (press.key == KEY_TAB) {
        *place = player->running + (press.modifiers & MODIFIER_SHIFT ? -1 : 1);
        return true;
    }
    *place = pages->panel.cursor;
    return pages->open == PAGE_MENU && (press.key == KEY_ENTER || press.key == KEY_PAD_ENTER);
}

/* The show's other keys. Returns false if it is not one of them. */
static bool obey_key(struct player *player, enum key key)
{
    enum page open = player->overlay.pages.open;

    if (key == KEY_ESC) {
        toggle_page(player, open == PAGE_NONE ? PAGE_MENU : open);
    } else if (key == KEY_F1 || key == KEY_F2) {
        toggle_page(player, key == KEY_F1 ? PAGE_HELP : PAGE_FACTS);
    } else if (key == KEY_P) {
        player->state = player->state == PLAYER_PAUSED ? PLAYER_PLAYING : PLAYER_PAUSED;
        player->overlay.reserved_is_stale = true;
    } else if (key == KEY_Q) {
        player->state = PLAYER_GOODBYE;
    } else {
        return false;
    }
    return true;
}

static bool moves_on(const struct player *player)
{
    return player->settings.seconds > 0 && player->demo_count > 1;
}

/* One tick of the demo, and of the time that it has left. */
static void run_demo(struct player *player)
{
    struct runner *runner = &player->runner;

    runner_update(runner);
    if (runner->stage.tick < CAPTION_TICKS && runner->stage.tick % CAPTION_REVIEW_TICKS == 0)
        player->overlay.caption_is_stale = player->settings.overlay;
    player->fade_in = int_min(player->fade_in + FADE_IN_STEP, FADE_END);
    if (!moves_on(player))
        return;

    /* The demo's time is extended while its keys are used, or a page other than errors is open. */
    enum page page = player->overlay.pages.open;
    player->ticks_left--;
    if (runner->keys.used)
        player->ticks_left = int_max(player->ticks_left, HOLD_TICKS + FADE_OUT_TICKS);
    else if (page != PAGE_NONE && page != PAGE_ERRORS)
        player->ticks_left = int_max(player->ticks_left + 1, FADE_OUT_TICKS);
    if (player->ticks_left == 0) {
        player->laps += player->running == player->demo_count - 1;
        start_demo(player, player->running + 1);
    }
}

void player_tick(struct player *player)
{
    struct keys *keys = &player->runner.keys;
    struct pages *pages = &player->overlay.pages;
    int place;

    keys_next_tick(keys, player->keyboard);
    if (keyboard_is_reboot(keys->press)) {
        player->state = PLAYER_REBOOT;
        return;
    }
    if (chooses_demo(player, keys->press, &place)) {
        pages_open(pages, PAGE_NONE, 0);
        start_demo(player, place);
        return; /* this tick is the new demo's tick 0 */
    }
    if (obey_key(player, keys->press.key))
        keys_swallow(keys);
    pages_steer(pages, keys);
    if (player->state == PLAYER_PLAYING || player->state == PLAYER_PAUSED)
        pages_age(pages);
    if (player->state != PLAYER_PLAYING)
        return;
    if (player->until_freeze != 0)
        run_demo(player);
    if (player->until_freeze > 0)
        player->until_freeze--;
    if (player->until_freeze == 0)
        player->state = PLAYER_FROZEN;
}

void player_start(struct player *player, struct arena *arena)
{
    const struct settings *settings = &player->settings;

    runner_init(&player->runner, arena);
    player->overlay.canvas = bitmap_create(arena, SCREEN_WIDTH, SCREEN_HEIGHT);
    pages_init(&player->overlay.pages, arena, player->demos, player->demo_count, player->facts,
               settings->errors);
    start_demo(player, settings->first_demo);
    player->fade_in = FADE_END; /* the first picture comes at once */
    if (settings->info || *settings->errors)
        toggle_page(player, settings->info ? PAGE_FACTS : PAGE_ERRORS);
}

/* From 0, black, to FADE_END, the demo's own colours. */
static int fade_position(const struct player *player)
{
    if (!player->settings.overlay || player->state == PLAYER_PAUSED)
        return FADE_END;
    if (!moves_on(player) || player->ticks_left >= FADE_OUT_TICKS)
        return player->fade_in;
    return player->ticks_left * (FADE_END / FADE_OUT_TICKS);
}

struct frame player_draw(struct player *player)
{
    struct overlay *overlay = &player->overlay;
    enum band band = BAND_NONE;

    if (player->state == PLAYER_GOODBYE)
        return pages_goodbye(&overlay->canvas, &overlay->palette);
    if (player->state == PLAYER_PAUSED)
        band = BAND_PAUSED;
    else if (player->settings.overlay && player->runner.stage.tick < CAPTION_TICKS)
        band = BAND_CAPTION;
    runner_draw(&player->runner);
    return overlay_draw(overlay, player->runner.demo, &player->runner.stage, fade_position(player),
                        band);
}
