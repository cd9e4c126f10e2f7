/* A settings screen in SDL2, drawn from the sample kit. See README.md. */

#include <SDL.h>
#include <SDL_ttf.h>
#include <stdio.h>

#define NINEFOLD_IMPLEMENTATION
#include "sample.h"

/* In the screen's pixels. The kit is drawn at three times its size. */
#define WIDTH 720
#define HEIGHT 540
#define GAP 12
#define ROW 51
#define LABEL_WIDTH 144
#define BUTTON_WIDTH 150
#define BUTTON_HEIGHT 57

typedef struct
{
  char name[32];
  float music, effects;
  bool subtitles;
} Settings;

typedef struct
{
  Settings saved, edited;
  bool shows_hero, is_over;
  float scroll;
} Game;

/* Widgets keep no state: one is held, and has the focus, if the last press was inside it. */
typedef struct
{
  SDL_Surface *canvas;
  TTF_Font *font;
  SDL_Point pointer, press;
  bool is_down;
  SDL_Event event; /* the one that this frame answers, or zeros */
} Ui;

static const char story[] =
  "She left the mill at dawn with a rope, a lamp and nine copper coins.\n"
  "The rope went to a ferryman, and the lamp to a troll who was afraid of the dark.\n"
  "The coins are in the well. She means to have them back.";

static bool
contains (NfRect rect, SDL_Point point)
{
  return SDL_PointInRect (&point, &(SDL_Rect){ rect.x, rect.y, rect.w, rect.h });
}

/* These two cut a piece off `rest`, and a gap after it. */
static NfRect
cut_top (NfRect *rest, int height, int gap)
{
  const NfRect piece = { rest->x, rest->y, rest->w, height };

  rest->y += height + gap;
  rest->h -= height + gap;
  return piece;
}

static NfRect
cut_left (NfRect *rest, int width, int gap)
{
  const NfRect piece = { rest->x, rest->y, width, rest->h };

  rest->x += width + gap;
  rest->w -= width + gap;
  return piece;
}

static NfBitmap
get_screen (const Ui *ui)
{
  return (NfBitmap){ ui->canvas->pixels, ui->canvas->w, ui->canvas->h, ui->canvas->pitch };
}

static NfWidgetState
sense (const Ui *ui, NfRect rect)
{
  const bool has_press = contains (rect, ui->press);

  return (NfWidgetState){ .hovered = contains (rect, ui->pointer) && !ui->is_down,
                          .pressed = has_press && ui->is_down,
                          .focused = has_press };
}

static bool
is_clicked (const Ui *ui, NfRect rect)
{
  return ui->event.type == SDL_MOUSEBUTTONUP && contains (rect, ui->press) &&
         contains (rect, ui->pointer);
}

static NfWidgetLayout
draw (const Ui *ui, NfRect rect, SampleWidgetId id, NfWidgetState state)
{
  const NfBitmap screen = get_screen (ui);

  return sample_draw_widget (&screen, rect, NULL, id, state, NULL);
}

/* Writes in a widget's content, wrapped at `wrap` unless that is 0. `x` and `y` place the text,
 * from 0 for the left or top to 1. Returns its height. */
static int
print (const Ui *ui, NfWidgetLayout layout, const char *text, float x, float y, int wrap)
{
  const NfRect box = layout.content;
  const SDL_Color color = { layout.text.r, layout.text.g, layout.text.b, layout.text.a };
  SDL_Surface *letters = TTF_RenderUTF8_Blended_Wrapped (ui->font, text, color, wrap);
  int height;

  if (letters == NULL)
    return 0;
  height = letters->h;
  SDL_SetClipRect (ui->canvas, &(SDL_Rect){ box.x, box.y, box.w, box.h });
  SDL_BlitSurface (letters, NULL, ui->canvas,
                   &(SDL_Rect){ box.x + (int) (x * (float) (box.w - letters->w)),
                                box.y + (int) (y * (float) (box.h - height)), 0, 0 });
  SDL_SetClipRect (ui->canvas, NULL);
  SDL_FreeSurface (letters);
  return height;
}

/* A button, a tab or a checkbox. Returns whether it was clicked. */
static bool
button (
  const Ui *ui, NfRect rect, SampleWidgetId id, const char *text, bool selected, bool disabled)
{
  NfWidgetState state = sense (ui, rect);

  state.pressed = state.pressed && contains (rect, ui->pointer);
  state.selected = selected;
  state.disabled = disabled;
  print (ui, draw (ui, rect, id, state), text, id == SAMPLE_WIDGET_CHECKBOX ? 0 : 0.5f, 0.5f, 0);
  return !disabled && is_clicked (ui, rect);
}

/* A slider, or a scrollbar whose knob covers `page` of it. */
static void
slider (const Ui *ui, NfRect rect, SampleWidgetId id, float page, float *value)
{
  NfWidgetState state = sense (ui, rect);

  if (state.pressed)
    *value = nf_widget_value_at (sample_widget (id), rect, 0, page, ui->pointer.x, ui->pointer.y);
  state.value = *value;
  state.page = page;
  draw (ui, rect, id, state);
}

static void
field (const Ui *ui, NfRect rect, char *text, size_t size)
{
  const NfWidgetState state = sense (ui, rect);
  size_t length = SDL_strlen (text);

  if (state.focused && ui->event.type == SDL_TEXTINPUT)
    SDL_utf8strlcpy (text + length, ui->event.text.text, size - length);
  if (state.focused && ui->event.type == SDL_KEYDOWN && ui->event.key.keysym.sym == SDLK_BACKSPACE)
    {
      /* A letter may be several bytes. */
      while (length > 0 && (text[--length] & 0xc0) == 0x80)
        continue;
      text[length] = '\0';
    }
  print (ui, draw (ui, rect, SAMPLE_WIDGET_FIELD, state), text, 0, 0.5f, 0);
}

/* Cuts a row off the page, writes its label, and returns the room beside that. */
static NfRect
add_row (const Ui *ui, NfWidgetLayout *page, const char *text)
{
  NfRect row = cut_top (&page->content, ROW, GAP);

  print (ui, (NfWidgetLayout){ .content = cut_left (&row, LABEL_WIDTH, 0), .text = page->text },
         text, 0, 0.5f, 0);
  return row;
}

static void
show_options (const Ui *ui, NfWidgetLayout page, Settings *settings)
{
  field (ui, add_row (ui, &page, "Name"), settings->name, sizeof settings->name);
  slider (ui, add_row (ui, &page, "Music"), SAMPLE_WIDGET_SLIDER, 0, &settings->music);
  slider (ui, add_row (ui, &page, "Effects"), SAMPLE_WIDGET_SLIDER, 0, &settings->effects);
  if (button (ui, add_row (ui, &page, "Speech"), SAMPLE_WIDGET_CHECKBOX, "Show subtitles",
              settings->subtitles, false))
    settings->subtitles = !settings->subtitles;
}

static void
show_meter (const Ui *ui, NfRect *rest, SampleSliceId icon, SampleWidgetId bar, float value)
{
  const NfBitmap screen = get_screen (ui);
  NfRect row =
    cut_top (rest, nf_scaled (sample_slice (icon)->rect.h, sample_slice (icon)->scale), GAP);

  sample_draw (&screen, cut_left (&row, row.h, GAP), icon, NULL);
  draw (ui, row, bar, (NfWidgetState){ .value = value });
}

static void
show_hero (const Ui *ui, NfRect rest, float *scroll)
{
  const int thickness = nf_scaled (sample_slice (SAMPLE_SLICE_SCROLLBAR)->rect.w, 3);
  NfWidgetLayout dialog;
  int height;

  show_meter (ui, &rest, SAMPLE_SLICE_HEART, SAMPLE_WIDGET_HEALTH, 0.8f);
  show_meter (ui, &rest, SAMPLE_SLICE_POTION, SAMPLE_WIDGET_MANA, 0.35f);
  dialog = draw (ui, cut_left (&rest, rest.w - thickness - GAP, GAP), SAMPLE_WIDGET_DIALOG,
                 (NfWidgetState){ 0 });
  if (ui->event.type == SDL_MOUSEWHEEL)
    *scroll = SDL_clamp (*scroll - 0.25f * (float) ui->event.wheel.y, 0, 1);
  height = print (ui, dialog, story, 0, *scroll, dialog.content.w);
  slider (ui, rest, SAMPLE_WIDGET_SCROLLBAR, (float) dialog.content.h / (float) SDL_max (height, 1),
          scroll);
  if (height <= dialog.content.h)
    *scroll = 0;
}

static void
show_buttons (const Ui *ui, NfRect row, Game *game)
{
  const Settings *saved = &game->saved;
  const Settings *edited = &game->edited;
  const bool is_saved = SDL_strcmp (saved->name, edited->name) == 0 &&
                        saved->music == edited->music && saved->effects == edited->effects &&
                        saved->subtitles == edited->subtitles;

  if (button (ui, cut_left (&row, BUTTON_WIDTH, row.w - 3 * BUTTON_WIDTH - GAP),
              SAMPLE_WIDGET_DANGER, "Quit", false, false))
    game->is_over = true;
  if (button (ui, cut_left (&row, BUTTON_WIDTH, GAP), SAMPLE_WIDGET_BUTTON, "Revert", false,
              is_saved))
    game->edited = game->saved;
  if (button (ui, row, SAMPLE_WIDGET_BUTTON, "Apply", false, is_saved))
    {
      game->saved = game->edited;
      printf ("%s: music %.2f, effects %.2f, subtitles %s\n", saved->name, saved->music,
              saved->effects, saved->subtitles ? "on" : "off");
    }
}

/* Each part sits in the content of the one around it, so any window size works. */
static void
show_screen (const Ui *ui, Game *game)
{
  const NfWidgetState still = { 0 };
  const NfRect frame = { GAP, 3 * GAP, ui->canvas->w - 2 * GAP, ui->canvas->h - 4 * GAP };
  const NfRect banner = { ui->canvas->w / 2 - 150, 6, 300, 69 };
  NfRect rest = draw (ui, frame, SAMPLE_WIDGET_FRAME, still).content;
  NfRect tabs;
  NfWidgetLayout page;

  print (ui, draw (ui, banner, SAMPLE_WIDGET_BANNER, still), "Settings", 0.5f, 0.5f, 0);
  cut_top (&rest, GAP, 0);
  tabs = cut_top (&rest, ROW, 0);
  page = draw (ui, cut_top (&rest, rest.h - BUTTON_HEIGHT - GAP, GAP), SAMPLE_WIDGET_PAGE, still);
  if (button (ui, cut_left (&tabs, BUTTON_WIDTH, 3), SAMPLE_WIDGET_TAB, "Options",
              !game->shows_hero, false))
    game->shows_hero = false;
  if (button (ui, cut_left (&tabs, BUTTON_WIDTH, 3), SAMPLE_WIDGET_TAB, "Hero", game->shows_hero,
              false))
    game->shows_hero = true;
  button (ui, cut_left (&tabs, BUTTON_WIDTH, 3), SAMPLE_WIDGET_TAB, "Online", false, true);
  if (game->shows_hero)
    show_hero (ui, page.content, &game->scroll);
  else
    show_options (ui, page, &game->edited);
  show_buttons (ui, rest, game);
}

/* The kit's pixels are RGBA, so the game draws on a surface that is too. */
static bool
run_frame (Ui *ui, Game *game, SDL_Window *window, const SDL_Event *event)
{
  SDL_Surface *shown = SDL_GetWindowSurface (window);

  ui->event = *event;
  ui->canvas =
    shown ? SDL_CreateRGBSurfaceWithFormat (0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGBA32)
          : NULL;
  if (ui->canvas == NULL)
    return false;
  SDL_FillRect (ui->canvas, NULL, SDL_MapRGB (ui->canvas->format, 24, 20, 37));
  show_screen (ui, game);
  SDL_BlitSurface (ui->canvas, NULL, shown, NULL);
  SDL_FreeSurface (ui->canvas);
  return true;
}

static void
handle (Ui *ui, Game *game, SDL_Window *window, const SDL_Event *event)
{
  const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;

  if (is_button && event->button.button != SDL_BUTTON_LEFT)
    return;
  if (is_button)
    {
      ui->pointer = (SDL_Point){ event->button.x, event->button.y };
      ui->is_down = event->type == SDL_MOUSEBUTTONDOWN;
      ui->press = ui->is_down ? ui->pointer : ui->press;
    }
  if (event->type == SDL_MOUSEMOTION)
    ui->pointer = (SDL_Point){ event->motion.x, event->motion.y };
  if (event->type == SDL_QUIT)
    game->is_over = true;
  /* A hover needs no frame of its own, and a mouse can send a thousand a second. */
  if (event->type != SDL_MOUSEMOTION || ui->is_down)
    run_frame (ui, game, window, event);
}

static bool
play (SDL_Window *window, TTF_Font *font, const char *screenshot)
{
  const Settings defaults = { "Marisol", 0.75f, 0.5f, true };
  Game game = { .saved = defaults, .edited = defaults };
  Ui ui = { .font = font };
  SDL_Event event;

  SDL_SetWindowMinimumSize (window, 600, 530);
  while (!game.is_over)
    {
      if (!run_frame (&ui, &game, window, &(SDL_Event){ 0 }) ||
          SDL_UpdateWindowSurface (window) != 0)
        return false;
      if (screenshot != NULL)
        return SDL_SaveBMP (SDL_GetWindowSurface (window), screenshot) == 0;
      if (!SDL_WaitEvent (&event))
        return false;
      do
        handle (&ui, &game, window, &event);
      while (SDL_PollEvent (&event));
    }
  return true;
}

/* The export put the font beside the header, which is where the game is built. */
static TTF_Font *
open_font (void)
{
  char *folder = SDL_GetBasePath ();
  char path[4096];

  SDL_snprintf (path, sizeof path, "%s%s", folder != NULL ? folder : "", SAMPLE_FONT_PATH);
  SDL_free (folder);
  return TTF_OpenFont (path, SAMPLE_FONT_SIZE);
}

int
main (int argc, char **argv)
{
  TTF_Font *font = SDL_Init (SDL_INIT_VIDEO) == 0 && TTF_Init () == 0 ? open_font () : NULL;
  SDL_Window *window =
    font ? SDL_CreateWindow ("Ninefold example", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE)
         : NULL;
  const bool ok = window != NULL && play (window, font, argc > 1 ? argv[1] : NULL);

  if (!ok)
    SDL_Log ("%s", SDL_GetError ());
  TTF_CloseFont (font);
  TTF_Quit ();
  SDL_Quit ();
  return ok ? 0 : 1;
}
