/* Dusk Patrol, a small shooter that plays itself until you press a key. Its sprites and its five
 * layers of landscape come from one sheet, and are drawn as one scene.
 *
 * This file is the game's loop: one screen serves the menu, the game and the pause, chosen by
 * state. The rules are in game/world.c, and the sheet in assets/game.ini. */
#include "assets/game.h"
#include "demos/demo.h"
#include "demos/game/autopilot.h"
#include "demos/game/enemies.h"
#include "lib/gfx/gfx.h"

enum { FIRST_STAR = 1, LAST_STAR = 4, TWINKLE_TICKS = 14 }; /* as in assets/game/sky.png */
enum { SHADOW = PALETTE_SIZE - 3, WHITE, GOLD };            /* past the sheet's colours */
enum { MIDDLE = SCREEN_WIDTH / 2, LOGO_Y = 26, MENU_Y = 80, MENU_STEP = 14, HUD_MARGIN = 4 };
enum {
    LOGO_TICKS = 3 * TICKS_PER_SECOND,
    KEYS_IGNORED_TICKS = TICKS_PER_SECOND,
    IDLE_TICKS = 20 * TICKS_PER_SECOND
};
enum { THINK_TICKS = 4 }; /* an autopilot that thought on every tick would jitter */
enum { ITEM_PLAY, ITEM_SKILL, ITEM_WATCH, TITLE_ITEMS };
enum { ITEM_RESUME, ITEM_GIVE_UP, PAUSE_ITEMS };

static const struct rgb inks[] = {{4, 3, 10}, {63, 63, 63}, {63, 56, 24}};

static const struct skill {
    const char *label;
    int danger;
} skills[] = {{"SKILL: CADET", 0}, {"SKILL: PILOT", 3}, {"SKILL: ACE", 7}};

static const struct controls hands_off;

static enum state { WATCHING, TITLE, PLAYING, PAUSED, GAME_OVER } state;
static int state_ticks; /* since the state began, or a menu was last used */
static int item, skill, best_score;
static struct world *world;
static struct controls planned;

static void switch_to(enum state next)
{
    if (next == WATCHING || next == TITLE)
        world_reset(world, 0);
    state = next;
    state_ticks = item = 0;
}

static void start(const struct stage *stage)
{
    world = arena_take(stage->memory, sizeof *world);
    world->scene.sheet = picture_load(&art_game, stage->memory, stage->palette);
    world_create(world, stage->random);
    mem_copy(&stage->palette->colors[SHADOW], inks, sizeof inks);
    skill = best_score = 0;
    switch_to(WATCHING);
}

static bool is_enter(enum key key)
{
    return key == KEY_ENTER || key == KEY_PAD_ENTER;
}

/* Moves through a menu, and tells whether its item was chosen. */
static bool use_menu(struct keys *keys, int count)
{
    enum key key = keys_any_pressed(keys);

    if (key != KEY_NONE)
        state_ticks = 0;
    item = (item + keys_direction(keys, key_pressed).y + count) % count;
    return is_enter(key) || key == KEY_SPACE;
}

static void update_watching(struct keys *keys)
{
    if (state_ticks % THINK_TICKS == 1)
        planned = autopilot(world);
    enemies_arrive(world);
    world_update(world, &planned);
    if (keys_any_pressed(keys))
        switch_to(TITLE);
    else if (world->lives == 0 && world->safe_ticks == 0)
        switch_to(WATCHING);
}

static void update_title(struct keys *keys)
{
    bool chosen = use_menu(keys, TITLE_ITEMS);

    world_update(world, &hands_off);
    if (item == ITEM_SKILL)
        skill = (skill + chosen + keys_direction(keys, key_pressed).x + COUNT_OF(skills)) %
                COUNT_OF(skills);
    if (chosen && item == ITEM_PLAY) {
        world_reset(world, skills[skill].danger);
        switch_to(PLAYING);
    } else if ((chosen && item == ITEM_WATCH) || state_ticks > IDLE_TICKS) {
        switch_to(WATCHING);
    }
}

static void update_playing(struct keys *keys)
{
    if (is_enter(keys_any_pressed(keys))) {
        switch_to(PAUSED);
        return;
    }
    enemies_arrive(world);
    world_update(world,
                 &(struct controls){keys_direction(keys, key_held), key_held(keys, KEY_SPACE)});
    if (world->lives == 0)
        switch_to(GAME_OVER);
}

static void update_paused(struct keys *keys)
{
    if (use_menu(keys, PAUSE_ITEMS))
        switch_to(item == ITEM_RESUME ? PLAYING : TITLE);
}

/* Keys count only after a moment, since the player is still hammering them. */
static void update_game_over(struct keys *keys)
{
    world_update(world, &hands_off);
    if (state_ticks > KEYS_IGNORED_TICKS && keys_any_pressed(keys))
        switch_to(TITLE);
    else if (state_ticks > IDLE_TICKS)
        switch_to(WATCHING);
}

static void update(const struct stage *stage)
{
    static void (*const updates[])(struct keys *) = {
        [WATCHING] = update_watching, [TITLE] = update_title,         [PLAYING] = update_playing,
        [PAUSED] = update_paused,     [GAME_OVER] = update_game_over,
    };

    state_ticks++;
    updates[state](stage->keys);
    if (state != WATCHING) /* shots in the air still score when the game is over */
        best_score = int_max(best_score, world->score);
    if (state != PAUSED && stage->tick % TWINKLE_TICKS == 0)
        palette_cycle(stage->palette, FIRST_STAR, LAST_STAR, 1);
}

static void draw_banner(struct bitmap *screen, const char *text)
{
    enum { SCALE = 3, Y = 40 };

    gfx_text_scaled_centered(screen, MIDDLE + SCALE, Y + SCALE, SCALE, SHADOW, text);
    gfx_text_scaled_centered(screen, MIDDLE, Y, SCALE, WHITE, text);
}

static void draw_menu(struct bitmap *screen, const char *const *labels, int count)
{
    enum { HALF_WIDTH = 72, PADDING = 8 };
    struct bitmap marker = animation_at(&art_game_life, &world->scene.sheet, 0);
    int bottom = MENU_Y + (count - 1) * MENU_STEP + FONT_HEIGHT + PADDING;

    gfx_rectfill(screen, MIDDLE - HALF_WIDTH, MENU_Y - PADDING, MIDDLE + HALF_WIDTH, bottom,
                 SHADOW);
    gfx_rect(screen, MIDDLE - HALF_WIDTH, MENU_Y - PADDING, MIDDLE + HALF_WIDTH, bottom, GOLD);
    gfx_sprite(screen, &marker, MIDDLE - HALF_WIDTH + PADDING, MENU_Y + item * MENU_STEP);
    for (int i = 0; i < count; i++)
        gfx_text(screen, MIDDLE - HALF_WIDTH + 2 * PADDING + marker.width, MENU_Y + i * MENU_STEP,
                 i == item ? GOLD : WHITE, labels[i]);
}

static void draw_logo(struct bitmap *screen, int y)
{
    struct bitmap logo = animation_at(&art_game_logo, &world->scene.sheet, 0);

    gfx_sprite(screen, &logo, MIDDLE - logo.width / 2, y);
}

static void draw_hud(struct bitmap *screen)
{
    struct bitmap life = animation_at(&art_game_life, &world->scene.sheet, 0);

    gfx_textf(screen, HUD_MARGIN, HUD_MARGIN, WHITE, "%06d", world->score);
    gfx_textf_centered(screen, MIDDLE, HUD_MARGIN, GOLD,
                       state == WATCHING ? "PRESS A KEY TO PLAY" : "BEST %06d", best_score);
    for (int i = 1; i <= world->lives; i++)
        gfx_sprite(screen, &life, SCREEN_WIDTH - i * (life.width + HUD_MARGIN), HUD_MARGIN);
}

static void draw(const struct stage *stage)
{
    struct bitmap *screen = stage->screen;

    scene_draw(&world->scene, screen);
    if (state == WATCHING) {
        fixed gone = ease_between(state_ticks, LOGO_TICKS, LOGO_TICKS + TICKS_PER_SECOND);
        draw_logo(screen, ease_mix(LOGO_Y, -2 * LOGO_Y, gone));
    } else if (state == TITLE) {
        draw_logo(screen, LOGO_Y);
        draw_menu(screen, (const char *[]){"PLAY", skills[skill].label, "WATCH"}, TITLE_ITEMS);
        gfx_text_centered(screen, MIDDLE, SCREEN_HEIGHT - TEXT_LINE_HEIGHT, WHITE,
                          "Arrows fly  Space fires  Enter pauses");
    } else if (state == PAUSED) {
        draw_banner(screen, "PAUSED");
        draw_menu(screen, (const char *[]){"RESUME", "GIVE UP"}, PAUSE_ITEMS);
    } else if (state == GAME_OVER) {
        draw_banner(screen, "GAME OVER");
    }
    draw_hud(screen);
}

const struct demo demo_game = {
    .name = "game",
    .about = "Dusk Patrol: sprites and parallax",
    .help = "Arrows  fly, or move in a menu\n"
            "Space  fire (hold it), or choose\n"
            "Enter  pause, or choose\n"
            "A saucer's gem adds a gun.\n",
    .start = start,
    .update = update,
    .draw = draw,
};
