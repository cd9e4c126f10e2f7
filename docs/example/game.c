/* A small SDL2 game screen, drawn from the sample kit. See README.md. */

#include <SDL.h>

#define NINEFOLD_IMPLEMENTATION
#include "sample.h"

#define WIDTH 480
#define HEIGHT 320
#define GAP 12
#define CLICKS_TO_FILL 8

typedef struct
{
  NfRect frame, dialog, bar, button;
} Layout;

typedef struct
{
  SDL_Point pointer;
  bool is_pressed;
  int clicks;
} Game;

/* Each part sits in the content rectangle of the one around it, so any window size works. */
static Layout
lay_out (int width, int height)
{
  const NfRect frame = { GAP, GAP, width - 2 * GAP, height - 2 * GAP };
  const NfRect inside = nf_content_rect (sample_slice (SAMPLE_SLICE_FRAME), frame, 0);
  const NfRect button = { inside.x + inside.w - 120, inside.y + inside.h - 48, 120, 48 };
  const NfRect dialog = { inside.x, inside.y, inside.w, inside.h - button.h - GAP };
  const NfRect bar = { inside.x, button.y + 9, inside.w - button.w - GAP, 30 };

  return (Layout){ frame, dialog, bar, button };
}

static bool
is_over (const Game *game, NfRect rect)
{
  return SDL_PointInRect (&game->pointer, &(SDL_Rect){ rect.x, rect.y, rect.w, rect.h });
}

static SampleSliceId
choose_button (const Game *game, NfRect button)
{
  if (!is_over (game, button))
    return SAMPLE_SLICE_BUTTON;
  return game->is_pressed ? SAMPLE_SLICE_BUTTON_PRESSED : SAMPLE_SLICE_BUTTON_HOVER;
}

static void
draw (const Game *game, const Layout *layout, const NfBitmap *screen)
{
  const NfDrawOptions dimmed = { .tint = { 90, 90, 90, 255 }, .has_tint = true };
  const int least = nf_min_size (sample_slice (SAMPLE_SLICE_BAR), 0).w;
  NfRect filled = layout->bar;

  filled.w = least + (filled.w - least) * game->clicks / CLICKS_TO_FILL;
  sample_draw (screen, layout->frame, SAMPLE_SLICE_FRAME, NULL);
  sample_draw (screen, layout->dialog, SAMPLE_SLICE_DIALOG, NULL);
  sample_draw (screen, layout->bar, SAMPLE_SLICE_BAR, &dimmed);
  sample_draw (screen, filled, SAMPLE_SLICE_BAR, NULL);
  sample_draw (screen, layout->button, choose_button (game, layout->button), NULL);
}

/* The kit's pixels are RGBA, so the game draws on a surface that is too. */
static bool
show (const Game *game, SDL_Window *window)
{
  SDL_Surface *shown = SDL_GetWindowSurface (window);
  SDL_Surface *canvas =
    shown ? SDL_CreateRGBSurfaceWithFormat (0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGBA32)
          : NULL;
  Layout layout;

  if (canvas == NULL)
    return false;
  layout = lay_out (canvas->w, canvas->h);
  SDL_FillRect (canvas, NULL, SDL_MapRGB (canvas->format, 24, 20, 37));
  draw (game, &layout, &(NfBitmap){ canvas->pixels, canvas->w, canvas->h, canvas->pitch });
  SDL_BlitSurface (canvas, NULL, shown, NULL);
  SDL_FreeSurface (canvas);
  return SDL_UpdateWindowSurface (window) == 0;
}

static void
handle (Game *game, const SDL_Event *event, SDL_Window *window)
{
  int width;
  int height;

  SDL_GetWindowSize (window, &width, &height);
  game->is_pressed = SDL_GetMouseState (&game->pointer.x, &game->pointer.y) & SDL_BUTTON_LMASK;
  if (event->type == SDL_MOUSEBUTTONUP && is_over (game, lay_out (width, height).button))
    game->clicks = (game->clicks + 1) % (CLICKS_TO_FILL + 1);
}

static bool
play (SDL_Window *window, const char *screenshot)
{
  Game game = { .clicks = 3 };
  SDL_Event event;

  SDL_SetWindowMinimumSize (window, WIDTH * 2 / 3, HEIGHT * 2 / 3);
  while (show (&game, window))
    {
      if (screenshot != NULL)
        return SDL_SaveBMP (SDL_GetWindowSurface (window), screenshot) == 0;
      if (!SDL_WaitEvent (&event))
        return false;
      do
        {
          if (event.type == SDL_QUIT)
            return true;
          handle (&game, &event, window);
        }
      while (SDL_PollEvent (&event));
    }
  return false;
}

int
main (int argc, char **argv)
{
  SDL_Window *window = NULL;
  bool ok;

  if (SDL_Init (SDL_INIT_VIDEO) == 0)
    window = SDL_CreateWindow ("Ninefold example", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE);
  ok = window != NULL && play (window, argc > 1 ? argv[1] : NULL);
  if (!ok)
    SDL_Log ("%s", SDL_GetError ());
  SDL_Quit ();
  return ok ? 0 : 1;
}
