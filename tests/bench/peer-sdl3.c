/* SDL3's two ways: blitting surfaces, and its software renderer. */

#include "bench/painter.h"

#ifdef HAVE_SDL3

#include <SDL3/SDL.h>

typedef struct
{
  Job job;
  SDL_ScaleMode filter;
  SDL_Surface *screen, *sheet;
  SDL_Renderer *renderer;
  SDL_Texture *texture;
} State;

static SDL_Surface *
wrap (const NfBitmap *bitmap)
{
  return SDL_CreateSurfaceFrom (bitmap->width, bitmap->height, SDL_PIXELFORMAT_ARGB8888,
                                bitmap->pixels, bitmap->stride);
}

/* SDL's vector code is for straight alpha. */
static gpointer
prepare_surface (const Job *job)
{
  State *state = g_new0 (State, 1);

  state->job = *job;
  state->filter = job->filtered ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST;
  state->screen = wrap (&job->screen);
  state->sheet = wrap (job->blended ? &job->straight : &job->premultiplied);
  SDL_SetSurfaceBlendMode (state->sheet, job->blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  return state;
}

/* There is no tiled nine-grid for surfaces, so this makes one of tiled blits. */
static void
blit_tiles (const State *state)
{
  for (int i = 0; i < NF_PIECE_COUNT; i++)
    {
      NfRect from, to;

      job_get_piece (&state->job, i, &from, &to);

      const SDL_Rect source = { from.x, from.y, from.w, from.h };
      const SDL_Rect target = { to.x, to.y, to.w, to.h };

      if (state->job.scale == 1)
        SDL_BlitSurfaceTiled (state->sheet, &source, state->screen, &target);
      else
        SDL_BlitSurfaceTiledWithScale (state->sheet, &source, state->job.scale, state->filter,
                                       state->screen, &target);
    }
}

static void
draw_surface (gpointer data)
{
  const State *state = data;
  const int border = state->job.border;

  if (state->job.tiled)
    blit_tiles (state);
  else
    SDL_BlitSurface9Grid (state->sheet, NULL, border, border, border, border, state->job.scale,
                          state->filter, state->screen, NULL);
}

static gpointer
prepare_renderer (const Job *job)
{
  State *state = prepare_surface (job);

  state->renderer = SDL_CreateSoftwareRenderer (state->screen);
  state->texture = SDL_CreateTextureFromSurface (state->renderer, state->sheet);
  SDL_SetTextureScaleMode (state->texture, state->filter);
  SDL_SetTextureBlendMode (state->texture, job->blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  return state;
}

static void
draw_renderer (gpointer data)
{
  const State *state = data;
  const float border = state->job.border, scale = state->job.scale;

  if (state->job.tiled)
    SDL_RenderTexture9GridTiled (state->renderer, state->texture, NULL, border, border, border,
                                 border, scale, NULL, scale);
  else
    SDL_RenderTexture9Grid (state->renderer, state->texture, NULL, border, border, border, border,
                            scale, NULL);
  SDL_FlushRenderer (state->renderer);
}

static void
finish (gpointer data)
{
  g_autofree State *state = data;

  g_clear_pointer (&state->renderer, SDL_DestroyRenderer);
  SDL_DestroySurface (state->sheet);
  SDL_DestroySurface (state->screen);
}

static const char *
get_version (void)
{
  return G_STRINGIFY (SDL_MAJOR_VERSION) "." G_STRINGIFY (SDL_MINOR_VERSION);
}

const Painter painter_sdl3_surface = { "SDL3 surface", get_version, prepare_surface, draw_surface,
                                       finish };
const Painter painter_sdl3_renderer = { "SDL3 renderer", get_version, prepare_renderer,
                                        draw_renderer, finish };

#endif /* HAVE_SDL3 */
