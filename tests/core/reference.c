#include "core/reference.h"

#include <math.h>

__extension__ typedef __int128 Big;

/* ---- Scenes ---- */

static int
pick (GRand *rand, int least, int most)
{
  return (int) (least + g_rand_int (rand) % ((gint64) most - least + 1));
}

static gboolean
one_in (GRand *rand, int chances)
{
  return pick (rand, 1, chances) == 1;
}

size_t
bitmap_size (const NfBitmap *bitmap)
{
  return bitmap_at (bitmap, bitmap->width, bitmap->height - 1) - bitmap_at (bitmap, 0, 0);
}

guint8 *
bitmap_at (const NfBitmap *bitmap, int x, int y)
{
  return (guint8 *) bitmap->pixels + y * (bitmap->stride ? bitmap->stride : bitmap->width * 4) +
         x * 4;
}

NfBitmap
bitmap_copy (const NfBitmap *bitmap)
{
  NfBitmap copy = *bitmap;

  copy.pixels = g_memdup2 (bitmap->pixels, bitmap_size (bitmap));
  return copy;
}

/* Noise whose alpha comes in runs: opaque, clear (with or without colour) or anything. The memory
 * ends with the last pixel, so that a sanitizer sees any access past it. */
static NfBitmap
random_bitmap (GRand *rand, int width, int height)
{
  const int gap = one_in (rand, 2) ? 0 : pick (rand, 1, 9);
  const size_t size = (size_t) (width * 4 + gap) * height - gap;
  const NfBitmap bitmap = { memset (g_malloc (size), 0x5a, size), width, height,
                            gap ? width * 4 + gap : 0 };
  const int run = one_in (rand, 2) ? 5 : 200;
  int kind = pick (rand, 0, 3);

  for (int i = 0; i < width * height; i++)
    {
      const guint32 noise = g_rand_int (rand);
      const guint32 pixels[] = { noise | 0xff000000, noise & 0xffffff, 0, noise };
      const guint32 pixel = GUINT32_TO_LE (pixels[kind]);

      memcpy (bitmap_at (&bitmap, i % width, i / width), &pixel, 4);
      if (noise % run == 0)
        kind = pick (rand, 0, 3);
    }
  return bitmap;
}

static void
random_axis (GRand *rand, int size, int *first, int *last, NfBands *pins)
{
  *first = pick (rand, 0, one_in (rand, 6) ? size : size / 3);
  *last = pick (rand, 0, one_in (rand, 6) ? size - *first : (size - *first) / 2);

  for (int at = *first, wanted = one_in (rand, 3) ? pick (rand, 1, NF_MAX_PINS) : 0;
       pins->count < wanted;)
    {
      const int from = at + pick (rand, 1, 4);

      at = from + pick (rand, 1, 3);
      if (at >= size - *last)
        break;
      pins->bands[pins->count++] = (NfBand){ from, at };
    }
}

static NfFill
random_fill (GRand *rand, int chances)
{
  return one_in (rand, chances) ? pick (rand, NF_INHERIT, NF_MIRROR) : NF_INHERIT;
}

static NfSlice
random_slice (GRand *rand)
{
  NfSlice slice = { 0 };
  int *const rect[] = { &slice.rect.x, &slice.rect.y, &slice.rect.w, &slice.rect.h };
  NfFill *const edges[] = { &slice.fill.top, &slice.fill.bottom, &slice.fill.left,
                            &slice.fill.right };

  for (int i = 0; i < 4; i++)
    {
      *rect[i] = i < 2 ? pick (rand, 0, 3) : pick (rand, 1, one_in (rand, 8) ? 90 : 20);
      *edges[i] = random_fill (rand, 3);
    }
  random_axis (rand, slice.rect.w, &slice.border.left, &slice.border.right, &slice.pins.x);
  random_axis (rand, slice.rect.h, &slice.border.top, &slice.border.bottom, &slice.pins.y);
  slice.fill.x = random_fill (rand, 1);
  slice.fill.y = random_fill (rand, 1);
  slice.anchor.x = pick (rand, NF_START, NF_END);
  slice.anchor.y = pick (rand, NF_START, NF_END);
  slice.hide = one_in (rand, 4) ? pick (rand, 0, 511) : 0;
  slice.filter = one_in (rand, 2) ? NF_NEAREST : pick (rand, NF_NEAREST, NF_LINEAR_CENTER);
  slice.undersize = pick (rand, NF_CROP, NF_SHRINK);
  slice.scale = pick (rand, 0, 3);
  return slice;
}

static NfDrawOptions
random_options (GRand *rand)
{
  static const float scales[] = { 0, 0, 1, 1, 2, 3, 0.01f, 0.5f, 0.75f, 1.25f, 1.5f, 2.5f, 64 };
  const guint32 tint = g_rand_int (rand);
  NfDrawOptions options = { .tint = { tint, tint >> 8, tint >> 16, tint >> 24 } };

  options.scale = one_in (rand, 5) ? (float) g_rand_double_range (rand, 0.2, 4)
                                   : scales[pick (rand, 0, G_N_ELEMENTS (scales) - 1)];
  options.blend = pick (rand, NF_OVER, NF_OVER_PREMULTIPLIED);
  options.has_tint = one_in (rand, 4);
  return options;
}

Scene *
scene_new (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Scene *scene = g_new0 (Scene, 1);
  NfRect *target = &scene->target;
  const int margin = pick (rand, 0, 2);

  scene->slice = random_slice (rand);
  scene->options = random_options (rand);
  target->x = pick (rand, -6, 4);
  target->y = pick (rand, -6, 4);
  target->w = pick (rand, 0, one_in (rand, 60) ? 4500 : one_in (rand, 5) ? 400 : 70);
  target->h = pick (rand, 0, one_in (rand, 4) ? 12 : 60);

  const NfRect rect = scene->slice.rect;
  const int width = pick (rand, target->w - 12, target->w + 8);
  const int height = pick (rand, target->h - 12, target->h + 8);

  scene->sheet = random_bitmap (rand, rect.x + rect.w + margin, rect.y + rect.h + margin);
  scene->screen = random_bitmap (rand, MAX (width, 1), MAX (height, 1));
  return scene;
}

static void
enlarge (GRand *rand, int *start, int *length)
{
  *length = one_in (rand, 2) ? INT_MAX : pick (rand, 1000, INT_MAX);

  const int starts[] = { 3, 20 - *length, -*length / 2, -pick (rand, 0, *length - 1) };

  *start = starts[pick (rand, 0, G_N_ELEMENTS (starts) - 1)];
}

void
scene_enlarge (Scene *scene, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (~seed);

  enlarge (rand, &scene->target.x, &scene->target.w);
  enlarge (rand, &scene->target.y, &scene->target.h);
}

void
scene_free (Scene *scene)
{
  g_free (scene->sheet.pixels);
  g_free (scene->screen.pixels);
  g_free (scene);
}

/* ---- Where a pixel comes from ---- */

static Big
floor_div (Big a, Big b)
{
  g_assert (b > 0);
  return a / b - (a % b < 0);
}

static Big
px (int length, float scale)
{
  return length > 0 ? MAX ((gint64) floorl (length * (long double) scale + 0.5L), 1) : 0;
}

/* Pixel `i` of `length`, which show `size` source pixels from `from`. */
typedef struct
{
  int third;
  gboolean is_span;
  int from, size;
  Big i, length;
} Place;

typedef struct
{
  int size, first, last;
  const NfBands *pins;
} Axis;

static Place
place_in_middle (Axis axis, float scale, Big room, Big i)
{
  const int parts = 2 * axis.pins->count + 1;
  int cuts[2 * NF_MAX_PINS + 2] = { axis.first };
  Big totals[2] = { 0 }, sums[2] = { 0 }, pins_px = 0; /* of spans, and of pins */

  if (axis.first + axis.last == axis.size)
    return (Place){ 1, TRUE, MIN (axis.first, axis.size - 1), 1, i, room };
  memcpy (cuts + 1, axis.pins->bands, axis.pins->count * sizeof (NfBand));
  cuts[parts] = axis.size - axis.last;
  for (int k = 0; k < parts; k++)
    {
      totals[k % 2] += cuts[k + 1] - cuts[k];
      pins_px += k % 2 ? px (cuts[k + 1] - cuts[k], scale) : 0;
    }
  for (int k = 0; k < parts; k++)
    {
      const int is_pin = k % 2, size = cuts[k + 1] - cuts[k];
      const Big shared = is_pin ? room : MAX (room - pins_px, 0);
      Big length =
        shared * (sums[is_pin] + size) / totals[is_pin] - shared * sums[is_pin] / totals[is_pin];

      if (is_pin && room >= pins_px)
        length = px (size, scale);
      if (i < length)
        return (Place){ 1, !is_pin, cuts[k], size, i, length };
      sums[is_pin] += size;
      i -= length;
    }
  g_assert_not_reached ();
}

static Place
place (Axis axis, float scale, NfUndersize undersize, Big length, Big i)
{
  const Big a = px (axis.first, scale), b = px (axis.last, scale);
  const Big first = length < a + b ? floor_div (length * a, a + b) : a;
  const Big last = length < a + b ? length - first : b;
  const Big last_drawn = undersize == NF_CROP ? b : last;

  if (i < first)
    return (Place){ 0, FALSE, 0, axis.first, i, undersize == NF_CROP ? a : first };
  if (i >= length - last)
    return (Place){ 2,         FALSE, axis.size - axis.last, axis.last, last_drawn - (length - i),
                    last_drawn };
  return place_in_middle (axis, scale, length - first - last, i - first);
}

static Source
source (Place at, int origin, float scale, NfFill fill, NfAnchor anchor, gboolean inset)
{
  const Big s = at.size, d = at.length, t = px (at.size, scale);
  Big above = (2 * at.i + 1) * s, below = 2 * d;

  if (at.is_span && fill == NF_ROUND)
    above = above * MAX (1, (2 * d + t) / (2 * t)) % (s * below);
  if (at.is_span && (fill == NF_TILE || fill == NF_MIRROR))
    {
      const Big offsets[] = { 0, floor_div (d - t + 1, 2), d - t };
      const Big tile = floor_div (at.i - offsets[anchor], t), j = at.i - offsets[anchor] - tile * t;

      above = (2 * (fill == NF_MIRROR && tile % 2 != 0 ? t - 1 - j : j) + 1) * s;
      below = 2 * t;
    }

  double linear = CLAMP ((double) above / (double) below - 0.5, 0, at.size - 1);

  if (inset && at.is_span && fill <= NF_STRETCH)
    linear = ((double) at.i + 0.5) * (at.size - 1) / (double) d;
  return (Source){ origin + at.from + (int) (above / below), origin + at.from + linear };
}

gboolean
reference_locate (const Scene *scene, int x, int y, NfPiece *piece, Source *across, Source *down)
{
  const NfSlice *slice = &scene->slice;
  const NfFills fill = slice->fill;
  const float scale = scene->options.scale != 0 ? scene->options.scale : MAX (slice->scale, 1);
  const Big i = (Big) x - scene->target.x, j = (Big) y - scene->target.y;

  if (i < 0 || j < 0 || i >= scene->target.w || j >= scene->target.h)
    return FALSE;

  const Axis columns = { slice->rect.w, slice->border.left, slice->border.right, &slice->pins.x };
  const Axis rows = { slice->rect.h, slice->border.top, slice->border.bottom, &slice->pins.y };
  const Place column = place (columns, scale, slice->undersize, scene->target.w, i);
  const Place row = place (rows, scale, slice->undersize, scene->target.h, j);
  const NfFill fill_x = (NfFill[]){ fill.top, fill.x, fill.bottom }[row.third];
  const NfFill fill_y = (NfFill[]){ fill.left, fill.y, fill.right }[column.third];
  const gboolean inset = slice->filter == NF_LINEAR_CENTER;

  *piece = row.third * 3 + column.third;
  *across = source (column, slice->rect.x, scale, fill_x ? fill_x : fill.x, slice->anchor.x, inset);
  *down = source (row, slice->rect.y, scale, fill_y ? fill_y : fill.y, slice->anchor.y, inset);
  return TRUE;
}

/* ---- Its colour ---- */

gboolean
reference_is_filtered (const NfSlice *slice, NfPiece piece)
{
  return piece == NF_MIDDLE ? slice->filter != NF_NEAREST : slice->filter == NF_LINEAR;
}

/* Returns FALSE if the result is too faint for its colour to be defined. */
static gboolean
filter (const Scene *scene, double x, double y, double *color)
{
  const gboolean straight = scene->options.blend != NF_OVER_PREMULTIPLIED;

  for (int j = (int) floor (y); j <= ceil (y); j++)
    for (int i = (int) floor (x); i <= ceil (x); i++)
      for (int c = 0; c < 4; c++)
        {
          const guint8 *pixel = bitmap_at (&scene->sheet, i, j);

          color[c] +=
            (1 - fabs (x - i)) * (1 - fabs (y - j)) * pixel[c] * (straight && c < 3 ? pixel[3] : 1);
        }
  if (straight && color[3] < 0.4)
    return FALSE;
  for (int c = 0; c < 3 && straight; c++)
    color[c] /= color[3];
  return TRUE;
}

static int
nearest_byte (double value)
{
  return MIN ((int) floor (value + 0.5 + 1e-9), 255);
}

/* Whether putting `color` on `under` gives `drawn`. */
static gboolean
blends_to (const NfDrawOptions *options, const int *color, const guint8 *under, const guint8 *drawn)
{
  const int tint[] = { options->tint.r, options->tint.g, options->tint.b, options->tint.a };
  int top[4];

  for (int c = 0; c < 4; c++)
    top[c] = options->has_tint ? (color[c] * tint[c] + 127) / 255 : color[c];
  for (int c = 0; c < 4; c++)
    {
      const double rest = 1 - top[3] / 255.0, alpha = top[3] + under[3] * rest;
      double value = top[c];

      if (options->blend == NF_OVER_PREMULTIPLIED || (options->blend == NF_OVER && c == 3))
        value = top[c] + under[c] * rest;
      else if (options->blend == NF_OVER)
        value = top[3] == 0 ? under[c] : (top[c] * top[3] + under[c] * under[3] * rest) / alpha;
      if (nearest_byte (value) != drawn[c])
        return FALSE;
    }
  return TRUE;
}

/* A filtered channel that is within a twentieth of a half may round either way. */
static gboolean
filters_to (const Scene *scene, double x, double y, const guint8 *under, const guint8 *drawn)
{
  double exact[4] = { 0 };

  if (!filter (scene, x, y, exact))
    return scene->options.blend == NF_COPY ? drawn[3] == 0 : memcmp (under, drawn, 4) == 0;
  for (int ways = 0; ways < 16; ways++)
    {
      int color[4];

      for (int c = 0; c < 4; c++)
        color[c] = nearest_byte (exact[c] + (ways >> c & 1 ? 0.05 : -0.05));
      if (blends_to (&scene->options, color, under, drawn))
        return TRUE;
    }
  return FALSE;
}

static gboolean
pixel_is_right (const Scene *scene, int x, int y, const guint8 *drawn)
{
  const guint8 *under = bitmap_at (&scene->screen, x, y);
  NfPiece piece;
  Source across, down;

  if (!reference_locate (scene, x, y, &piece, &across, &down))
    return memcmp (under, drawn, 4) == 0;
  if (scene->slice.hide >> piece & 1)
    return blends_to (&scene->options, (int[4]){ 0 }, under, drawn);
  if (reference_is_filtered (&scene->slice, piece))
    return filters_to (scene, across.linear, down.linear, under, drawn);

  const guint8 *top = bitmap_at (&scene->sheet, across.nearest, down.nearest);

  return blends_to (&scene->options, (int[]){ top[0], top[1], top[2], top[3] }, under, drawn);
}

void
reference_check (const Scene *scene, const NfBitmap *drawn)
{
  const int gap = drawn->stride ? drawn->stride - drawn->width * 4 : 0;

  for (int y = 0; y < drawn->height; y++)
    {
      for (int x = 0; x < drawn->width; x++)
        if (!pixel_is_right (scene, x, y, bitmap_at (drawn, x, y)))
          g_error ("Pixel %d, %d is wrong for a %dx%d target", x, y, scene->target.w,
                   scene->target.h);
      if (y + 1 < drawn->height)
        g_assert_cmpmem (bitmap_at (drawn, drawn->width, y), gap,
                         bitmap_at (&scene->screen, drawn->width, y), gap);
    }
}
