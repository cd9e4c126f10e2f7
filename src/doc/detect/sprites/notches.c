/* Where two sprites touch, their corners leave a notch, and their outlines run on from it side by
 * side. The sprites are cut apart along that line. */

#include "doc/detect/sprites/notches.h"

/* The widest bottom of a notch, and the thickest outline. */
#define REACH 8

/* More contrast than this is between an outline and a sprite's inside, not two outlines. */
#define FACE_CONTRAST (4 * NF_OBVIOUS)

typedef struct
{
  int x, y;
} Point;

typedef struct
{
  const NfImage *image;
  NfRect box;
  guint8 *flags; /* NULL until there is a cut */
} Search;

/* A notch, turned so that it points forward. `origin` is its first clear pixel. */
typedef struct
{
  Search *search;
  Point origin, side, forward;
} Notch;

static const Point ways[] = { { 0, 1 }, { 1, 0 }, { -1, 0 }, { 0, -1 } };

static Point
locate (const Notch *notch, int side, int forward)
{
  return (Point){ notch->origin.x + side * notch->side.x + forward * notch->forward.x,
                  notch->origin.y + side * notch->side.y + forward * notch->forward.y };
}

static NfColor
look (const Notch *notch, int side, int forward)
{
  const NfRect box = notch->search->box;
  const Point p = locate (notch, side, forward);

  if (p.x < 0 || p.y < 0 || p.x >= box.w || p.y >= box.h)
    return (NfColor){ 0 };
  return *nf_image_at (notch->search->image, box.x + p.x, box.y + p.y);
}

static gboolean
is_solid (const Notch *notch, int side, int forward)
{
  return look (notch, side, forward).a >= NF_SOLID;
}

/* Leaves alpha out, since the fringe of a curve has the colour of its outline. */
static int
hue_difference (NfColor a, NfColor b)
{
  a.a = b.a;
  return nf_color_difference (a, b);
}

/* The width of the notch at its deepest, or 0 unless solid pixels close it on three sides. */
static int
measure_bottom (const Notch *notch)
{
  if (!is_solid (notch, -1, 1) || !is_solid (notch, -1, 0))
    return 0;
  for (int width = 1; width <= REACH && is_solid (notch, width - 1, 1); width++)
    if (is_solid (notch, width, 0))
      return is_solid (notch, width, 1) ? width : 0;
  return 0;
}

/* How far back from the bottom the wall at `side` runs straight. */
static int
measure_wall (const Notch *notch, int side)
{
  int height = 1;

  while (height < 4 * REACH && is_solid (notch, side, -height))
    height++;
  return height;
}

/* How thick the outline at `side` is, going in `direction`, or 0 if there is none. */
static int
measure_outline (const Notch *notch, int side, int direction, int forward)
{
  const NfColor edge = look (notch, side, forward);

  for (int i = 1; i <= REACH && is_solid (notch, side + i * direction, forward); i++)
    if (hue_difference (edge, look (notch, side + i * direction, forward)) > NF_FAINT)
      return i;
  return 0;
}

static int
measure_contact (const Notch *notch, int cut)
{
  int length = 0;

  while (is_solid (notch, cut - 1, length + 1) && is_solid (notch, cut, length + 1))
    length++;
  return length;
}

/* Where the colour under the notch turns from that of one wall to that of the other. */
static int
cut_between_colors (const Notch *notch, int width)
{
  int cut = 0;

  while (cut < width && hue_difference (look (notch, cut, 1), look (notch, -1, 0)) <
                          hue_difference (look (notch, cut, 1), look (notch, width, 0)))
    cut++;
  return cut;
}

/* Half way through two outlines of one colour, or -1 if they do not show it. */
static int
cut_between_outlines (const Notch *notch, int width)
{
  const int half_way = (measure_contact (notch, 0) + 1) / 2;
  const int before = measure_outline (notch, 0, -1, half_way);
  const int after = measure_outline (notch, 0, 1, half_way);
  const int twice = after - before + 1;

  return before > 0 && after > 0 && twice % 2 == 0 && twice >= 0 && twice <= 2 * width ? twice / 2
                                                                                       : -1;
}

/* Along a straight wall, or half way between two that curve away. */
static int
cut_between_walls (const Notch *notch, int width)
{
  const int first = measure_wall (notch, -1);
  const int second = measure_wall (notch, width);

  if (width % 2 == 0 && MAX (first, second) < 4 * MIN (first, second))
    return width / 2;
  return first > second ? 0 : width;
}

/* The first pixel past the line of contact, from the best evidence that there is. */
static int
place_cut (const Notch *notch, int width)
{
  const int contrast = hue_difference (look (notch, -1, 0), look (notch, width, 0));
  const int cut = contrast > NF_OBVIOUS ? -1 : cut_between_outlines (notch, width);

  if (cut >= 0)
    return cut;
  return contrast > NF_FAINT ? cut_between_colors (notch, width) : cut_between_walls (notch, width);
}

/* Whether there is an outline at `side`, with more of the sprite behind it than in it. */
static gboolean
has_outline (const Notch *notch, int side, int direction, int forward)
{
  const int thickness = measure_outline (notch, side, direction, forward);

  return thickness > 0 && is_solid (notch, side + (2 * thickness - 1) * direction, forward);
}

static gboolean
shows_two_sprites (const Notch *notch, int cut, int forward)
{
  return hue_difference (look (notch, cut - 1, forward), look (notch, cut, forward)) > NF_FAINT ||
         (has_outline (notch, cut - 1, -1, forward) && has_outline (notch, cut, 1, forward));
}

/* Whether there is art close by on the given side of the line. */
static gboolean
has_art_beside (const Notch *notch, int cut, int direction, int forward)
{
  for (int i = 0; i < REACH / 2; i++)
    if (is_solid (notch, direction > 0 ? cut + i : cut - 1 - i, forward))
      return TRUE;
  return FALSE;
}

/* Whether the two sides go on, apart, past the end of the line. */
static gboolean
ends_in_notch (const Notch *notch, int cut, int length)
{
  return has_art_beside (notch, cut, -1, length + 2) &&
         has_art_beside (notch, cut, 1, length + 2) &&
         !(is_solid (notch, cut - 1, length + 2) && is_solid (notch, cut, length + 2));
}

/* Whether the art narrows to a point where the line leaves it, as the axis of an arrow does. */
static gboolean
ends_in_tip (const Notch *notch, int cut, int length)
{
  return !is_solid (notch, cut - REACH / 2, length) &&
         !is_solid (notch, cut + REACH / 2 - 1, length) &&
         !has_art_beside (notch, cut, -1, length + 2) &&
         !has_art_beside (notch, cut, 1, length + 2);
}

/* How often the colour changes down one side of the line. */
static int
count_changes (const Notch *notch, int side, int length)
{
  int changes = 0;

  for (int at = 1; at < length; at++)
    changes += hue_difference (look (notch, side, at), look (notch, side, at + 1)) > NF_OBVIOUS;
  return changes;
}

/* Whether one colour, far from that of the outline at both ends, lies across the line. That is the
 * face of one sprite, going round the end of a slit as it does in a letter S. */
static gboolean
crosses_face (const Notch *notch, int cut, int length)
{
  int crossed = 0;

  for (int at = 1; at <= length; at++)
    {
      const NfColor color = look (notch, cut, at);

      crossed += hue_difference (color, look (notch, cut - 1, at)) <= NF_FAINT &&
                 hue_difference (color, look (notch, cut, 1)) > FACE_CONTRAST &&
                 hue_difference (color, look (notch, cut, length)) > FACE_CONTRAST;
    }
  return 8 * crossed > length;
}

/* Whether the line runs between two outlines. A line across one sprite meets colour after colour,
 * so one side has to be plain, and both unless the shapes or the colours leave no doubt. */
static gboolean
parts_two_sprites (const Notch *notch, int cut, int length)
{
  const int plain_sides = (count_changes (notch, cut - 1, length) <= length / 8) +
                          (count_changes (notch, cut, length) <= length / 8);
  int shown = 0;
  int sharp = 0;

  for (int at = 1; at <= length; at++)
    {
      shown += shows_two_sprites (notch, cut, at);
      sharp += hue_difference (look (notch, cut - 1, at), look (notch, cut, at)) > NF_OBVIOUS;
    }
  if (4 * shown < 3 * length || ends_in_tip (notch, cut, length) ||
      crosses_face (notch, cut, length))
    return FALSE;
  return plain_sides >= (8 * sharp >= 7 * length || ends_in_notch (notch, cut, length) ? 1 : 2);
}

static void
follow_notch (const Notch *notch)
{
  Search *search = notch->search;
  const int width = measure_bottom (notch);
  const int cut = width > 0 ? place_cut (notch, width) : 0;
  const int length = width > 0 ? measure_contact (notch, cut) : 0;

  if (length == 0 || !parts_two_sprites (notch, cut, length))
    return;
  if (search->flags == NULL)
    search->flags = g_new0 (guint8, nf_rect_area (search->box));
  for (int forward = 1; forward <= length; forward++)
    {
      const Point p = locate (notch, cut, forward);

      search->flags[(size_t) p.y * search->box.w + p.x] |=
        notch->side.x != 0 ? NF_PIXEL_CUT_LEFT : NF_PIXEL_CUT_ABOVE;
    }
}

static void
follow_notches_at (Search *search, Point origin)
{
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    follow_notch (&(Notch){ search, origin, { ABS (ways[i].y), ABS (ways[i].x) }, ways[i] });
}

guint8 *
nf_find_notches (const NfImage *image, NfRect box)
{
  Search search = { image, box };

  for (int y = 0; y < box.h; y++)
    {
      const NfColor *row = nf_image_at (image, box.x, box.y + y);
      const NfColor *above = y > 0 ? row - image->width : row;

      for (int x = 0; x < box.w; x++)
        if (row[x].a < NF_SOLID && (above[x].a >= NF_SOLID || (x > 0 && row[x - 1].a >= NF_SOLID)))
          follow_notches_at (&search, (Point){ x, y });
    }
  return search.flags;
}
