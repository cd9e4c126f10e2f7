#include "doc/detect/face.h"

#include "doc/image/measure.h"
#include "doc/model/slice-ops.h"

/* How many places along a side are looked at. */
#define PROBES 32

/* A change that is a drawing, however narrow. A scratch is fainter. */
#define DRAWN (3 * NF_OBVIOUS)

/* One side of a rectangle, seen from outside. */
typedef struct
{
  const NfImage *image;
  NfRect rect;
  NfDirection inward;
  int index; /* 0 for the left or the top */
} Side;

static NfColor
get_pixel (Side side, int depth, int place)
{
  const int line = side.index == 0 ? depth : nf_rect_length (side.rect, side.inward) - 1 - depth;
  const gboolean is_x = side.inward == NF_ACROSS;

  return nf_color_premultiply (*nf_image_at (side.image, side.rect.x + (is_x ? line : place),
                                             side.rect.y + (is_x ? place : line)));
}

/* Whether a line of the frame, or a drawing, ends at `depth` among `places`. Grain goes both ways,
 * and cancels out. */
static gboolean
has_edge (Side side, int depth, NfBand places)
{
  const int step = 1 + nf_band_length (places) / PROBES;
  int count = 0, changed = 0, brighter = 0;

  for (int place = places.from; place < places.to; place += step, count++)
    {
      const NfColor outer = get_pixel (side, depth - 1, place),
                    inner = get_pixel (side, depth, place);
      const int difference = nf_color_difference (outer, inner);

      if (difference > DRAWN)
        return TRUE;
      if (difference <= NF_FAINT / 2)
        continue;
      changed++;
      brighter += nf_color_brightness (inner) + inner.a > nf_color_brightness (outer) + outer.a;
    }
  return 4 * MAX (brighter, changed - brighter) > 3 * count;
}

/* The face starts at the last edge before the guide, in the central half of `places`. */
static int
find_inset (Side side, int border, NfBand places)
{
  const int quarter = nf_band_length (places) / 4;

  while (border > 0 &&
         !has_edge (side, border, (NfBand){ places.from + quarter, places.to - quarter }))
    border--;
  return border;
}

static NfInsets
find_face (const NfImage *image, const NfSlice *slice)
{
  const NfRect rect = slice->rect;
  const NfInsets border = slice->border;
  const int bottom = MIN (border.bottom, rect.h - 1), right = MIN (border.right, rect.w - 1);
  const NfBand columns = { 0, rect.w };
  NfInsets face;
  NfBand rows;

  face.top = find_inset ((Side){ image, rect, NF_DOWN, 0 }, MIN (border.top, rect.h - 1), columns);
  face.bottom = find_inset ((Side){ image, rect, NF_DOWN, 1 }, bottom, columns);
  rows = (NfBand){ face.top, rect.h - face.bottom };
  face.left = find_inset ((Side){ image, rect, NF_ACROSS, 0 }, MIN (border.left, rect.w - 1), rows);
  face.right = find_inset ((Side){ image, rect, NF_ACROSS, 1 }, right, rows);
  return face;
}

/* Borders that only clear round corners serve as padding, and follow the guides when they move. */
static gboolean
is_misplaced (int first, int last, int face_first, int face_last, int slack)
{
  return ABS ((first - face_first) - (last - face_last)) > 2 || first - face_first > slack;
}

void
nf_detect_padding (const NfImage *image, NfSlice *slice)
{
  const NfInsets border = slice->border, face = find_face (image, slice);
  const int slack = MAX (4, MIN (slice->rect.w, slice->rect.h) / 4);

  slice->has_padding = is_misplaced (border.left, border.right, face.left, face.right, slack) ||
                       is_misplaced (border.top, border.bottom, face.top, face.bottom, slack);
  slice->padding = slice->has_padding ? face : (NfInsets){ 0 };
}

/* The least and the greatest alpha at `depth`, about the middle of the side. */
static NfBand
probe_alpha (Side side, int depth)
{
  const int breadth = nf_rect_length (side.rect, nf_other_direction (side.inward));
  NfBand alpha = { 255, 0 };

  for (int eighth = 3; eighth <= 5; eighth++)
    {
      const int value = get_pixel (side, depth, breadth * eighth / 8).a;

      alpha = (NfBand){ MIN (alpha.from, value), MAX (alpha.to, value) };
    }
  return alpha;
}

/* How deep the body of the art starts: at the greatest jump in alpha. `is_soft` is set where a
 * shade thickens on the way there. */
static int
find_body (Side side, gboolean *is_soft)
{
  const int reach = nf_rect_length (side.rect, side.inward) * 2 / 5;
  int body = 0, jump = 0, shades = 0;

  for (int depth = 0, last = 0; depth <= reach; depth++)
    {
      const int alpha = probe_alpha (side, depth).to;

      body = alpha - last > jump ? depth : body;
      jump = MAX (jump, alpha - last);
      last = MAX (last, alpha);
    }
  if (jump <= 2 * NF_OBVIOUS)
    return 0;
  for (int depth = 0, last = 0; depth < body; depth++)
    {
      const int alpha = probe_alpha (side, depth).from;

      shades += alpha > last;
      last = alpha;
    }
  *is_soft |= shades >= 2;
  return body;
}

gboolean
nf_detect_outset (const NfImage *image, NfRect rect, NfInsets *outset)
{
  gboolean is_soft = FALSE;

  outset->left = find_body ((Side){ image, rect, NF_ACROSS, 0 }, &is_soft);
  outset->top = find_body ((Side){ image, rect, NF_DOWN, 0 }, &is_soft);
  outset->right = find_body ((Side){ image, rect, NF_ACROSS, 1 }, &is_soft);
  outset->bottom = find_body ((Side){ image, rect, NF_DOWN, 1 }, &is_soft);
  return is_soft;
}
