#include "doc/screen/proportions.h"

#include <math.h>

#include "doc/base/error.h"
#include "doc/model/slice-ops.h"

/* Small art is enlarged to about this many pixels a side, and never past the other two. */
#define TARGET_SIDE 128
#define LONGEST_SIDE 280
#define LARGEST_SCALE 6

const NfWidgetEntry *
nf_find_owner (const NfState *state, guint id)
{
  for (guint i = 0; id != 0 && i < state->widgets->len; i++)
    if (nf_widget_entry_find_slice (state->widgets->pdata[i], id) != 0)
      return state->widgets->pdata[i];
  return NULL;
}

NfHint
nf_find_hint (const char *name)
{
  static const struct
  {
    const char *word;
    NfHint hint;
  } words[] = {
    { "banner", NF_HINT_TITLE }, { "ribbon", NF_HINT_TITLE },  { "header", NF_HINT_TITLE },
    { "title", NF_HINT_TITLE },  { "button", NF_HINT_BUTTON }, { "btn", NF_HINT_BUTTON },
    { "inner", NF_HINT_PAGE },   { "inset", NF_HINT_PAGE },    { "page", NF_HINT_PAGE },
    { "panel", NF_HINT_FRAME },  { "window", NF_HINT_FRAME },  { "dialog", NF_HINT_FRAME },
    { "frame", NF_HINT_FRAME },  { "bar", NF_HINT_STRIP },     { "field", NF_HINT_STRIP },
    { "input", NF_HINT_STRIP },  { "slider", NF_HINT_STRIP },  { "icon", NF_HINT_ICON },
    { "cursor", NF_HINT_ICON },
  };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strstr (lower, words[i].word) != NULL)
      return words[i].hint;
  return NF_HINT_NONE;
}

static NfShape
find_part_shape (const NfWidgetEntry *owner, guint id)
{
  const gboolean is_knob =
    (nf_widget_entry_find_slice (owner, id) & (NF_PART (TRACK) | NF_PART (FILL))) == 0;

  if (owner->kind == NF_WIDGET_PANEL)
    return NF_SHAPE_PANEL;
  if (owner->kind == NF_WIDGET_CHECKBOX || (owner->kind == NF_WIDGET_SLIDER && is_knob))
    return NF_SHAPE_FIXED;
  return owner->vertical ? NF_SHAPE_TALL : NF_SHAPE_WIDE;
}

static NfShape
find_art_shape (const NfSlice *settings)
{
  const NfRect rect = settings->rect;
  const gboolean has_sides = settings->border.left + settings->border.right > 0;
  const gboolean has_ends = settings->border.top + settings->border.bottom > 0;

  if (!has_sides && !has_ends)
    return nf_slice_uniform_fill (settings) == NF_STRETCH ? NF_SHAPE_FIXED : NF_SHAPE_PANEL;
  if (has_sides != has_ends)
    return has_sides ? NF_SHAPE_WIDE : NF_SHAPE_TALL;
  if (10 * rect.w >= 18 * rect.h)
    return NF_SHAPE_WIDE;
  return rect.h >= 2 * rect.w ? NF_SHAPE_TALL : NF_SHAPE_PANEL;
}

NfShape
nf_find_shape (const NfSliceEntry *slice, const NfSlice *settings, const NfWidgetEntry *owner)
{
  const NfShape shape = find_art_shape (settings);
  NfHint hint;

  if (slice->plain)
    return NF_SHAPE_FIXED;
  /* A banner is a panel too, but a long one. */
  if (owner != NULL && (owner->kind != NF_WIDGET_PANEL || shape == NF_SHAPE_FIXED))
    return find_part_shape (owner, slice->id);
  hint = shape == NF_SHAPE_PANEL ? nf_find_hint (slice->name) : NF_HINT_NONE;
  if (hint == NF_HINT_STRIP && settings->rect.h > settings->rect.w * 3 / 2)
    return NF_SHAPE_TALL;
  return hint == NF_HINT_BUTTON || hint == NF_HINT_TITLE || hint == NF_HINT_STRIP ? NF_SHAPE_WIDE
                                                                                  : shape;
}

/* On a grid of 8 by 8, a disc misses the corner cells and reaches the middle of each edge. */
gboolean
nf_is_round (const NfImage *image, NfRect rect)
{
  const int cell = MIN (rect.w, rect.h) / 8;

  if (4 * MAX (rect.w, rect.h) > 5 * MIN (rect.w, rect.h))
    return FALSE;
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      const NfRect part = { rect.x + (rect.w - cell) * (int) (piece % 3) / 2,
                            rect.y + (rect.h - cell) * (int) (piece / 3) / 2, cell, cell };
      const gboolean is_corner = piece % 2 == 0;

      if (piece != NF_MIDDLE && nf_image_is_clear (image, part) != is_corner)
        return FALSE;
    }
  return TRUE;
}

float
nf_suggest_scale (const NfSlice *settings)
{
  const NfRect rect = settings->rect;
  int scale;

  if (nf_slice_scale (settings) != 1 || nf_rect_area (rect) == 0)
    return nf_slice_scale (settings);
  scale = MIN ((int) (TARGET_SIDE / sqrt ((double) nf_rect_area (rect))),
               LONGEST_SIDE / MAX (rect.w, rect.h));
  return (float) CLAMP (scale, 1, LARGEST_SCALE);
}

/* `wanted` if there is room, but always enough to show that the art stretches. */
static int
grow (int own, int wanted, int room, float scale)
{
  const int step = MAX ((int) scale, 1);

  return MAX (MIN (wanted, room), own + own / 4) / step * step;
}

NfSize
nf_suggest_size (const NfSlice *settings, NfShape shape, float scale, NfSize room)
{
  const NfSize own = { nf_scaled (settings->rect.w, scale), nf_scaled (settings->rect.h, scale) };
  NfSize size = own;

  if (shape == NF_SHAPE_WIDE)
    size.w = grow (own.w, MAX (2 * own.w, MAX (4 * own.h, 200)), room.w, scale);
  else if (shape == NF_SHAPE_TALL)
    size.h = grow (own.h, MAX (2 * own.h, MAX (4 * own.w, 200)), room.h, scale);
  else if (shape == NF_SHAPE_PANEL)
    {
      /* A little wider than the art is, as most dialogs are. */
      const double aspect = 1.2 * own.w / MAX (own.h, 1);

      size.w = grow (own.w, MAX (4 * own.w, 360), (int) MIN (room.w, room.h * aspect), scale);
      size.h = grow (own.h, (int) (size.w / aspect), G_MAXINT, scale);
    }
  return (NfSize){ CLAMP (size.w, 1, NF_MAX_SIDE), CLAMP (size.h, 1, NF_MAX_SIDE) };
}

int
nf_suggest_font_size (const NfSlice *settings, NfShape shape)
{
  const int side = MIN (settings->rect.w, settings->rect.h);

  return CLAMP (shape == NF_SHAPE_WIDE ? side * 3 / 8 : side / 12, 1, NF_MAX_FONT_SIZE);
}
