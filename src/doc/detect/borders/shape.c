#include "doc/detect/borders/shape.h"

/* Texture is judged from a square of at most this side. */
#define SWATCH 32

static NfColor
lighter (NfColor p, NfColor q)
{
  return (NfColor){ MAX (p.r, q.r), MAX (p.g, q.g), MAX (p.b, q.b), MAX (p.a, q.a) };
}

static NfColor
darker (NfColor p, NfColor q)
{
  return (NfColor){ MIN (p.r, q.r), MIN (p.g, q.g), MIN (p.b, q.b), MIN (p.a, q.a) };
}

static NfColor
blend (NfColor p, NfColor q)
{
  return (NfColor){ (p.r + q.r) / 2, (p.g + q.g) / 2, (p.b + q.b) / 2, (p.a + q.a) / 2 };
}

/* Whether `line` is `model` with no edge in it moved by more than `slack` pixels. */
static gboolean
follows (const NfAxisAnalysis *analysis, int line, int model, int slack)
{
  const int breadth = analysis->lines->breadth;

  for (int place = 0; place < breadth; place += 1 + slack / 8)
    {
      /* A hairline is fainter where it lies between two pixels. */
      const NfColor own = blend (nf_axis_analysis_pixel (analysis, line, place),
                                 nf_axis_analysis_pixel (analysis, line, MAX (0, place - 1)));
      NfColor low = { 255, 255, 255, 255 };
      NfColor high = { 0 };

      for (int near = place - 1 - slack; near <= place + slack; near++)
        {
          const NfColor other = near >= 0 && near < breadth
                                  ? nf_axis_analysis_pixel (analysis, model, near)
                                  : (NfColor){ 0 };

          low = darker (low, other);
          high = lighter (high, other);
        }
      if (nf_color_difference (own, darker (high, lighter (low, own))) > NF_OBVIOUS)
        return FALSE;
    }
  return TRUE;
}

/* An eighth of the way from its centre, a circle's edge has moved by 1/64 of its diameter. */
gboolean
nf_shape_is_round (const NfAxisAnalysis *analysis)
{
  const int count = analysis->lines->count;
  const int reach = MIN (MAX (2, count / 8), (count - 1) / 2);
  const int slack = 1 + count / 32;
  const int lines[] = { (count - 1) / 2 - reach, count / 2, count / 2 + reach };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    for (guint k = 0; k < G_N_ELEMENTS (lines); k++)
      if (i != k && !follows (analysis, lines[i], lines[k], slack))
        return FALSE;
  /* Any colour can be found nearby in a texture. */
  return !nf_shape_is_textured (analysis->image, analysis->rect);
}

/* How many pixels at one end of `line` come before the first that is at least `solid`. */
static int
measure_indent (const NfAxisAnalysis *analysis, int line, gboolean from_end, int solid)
{
  const int breadth = analysis->lines->breadth;
  int indent = 0;

  while (indent < breadth &&
         nf_axis_analysis_pixel (analysis, line, from_end ? breadth - 1 - indent : indent).a <
           solid)
    indent++;
  return indent;
}

int
nf_shape_measure_width (const NfAxisAnalysis *analysis, int line, int solid)
{
  const int indents =
    measure_indent (analysis, line, FALSE, solid) + measure_indent (analysis, line, TRUE, solid);

  return MAX (0, analysis->lines->breadth - indents);
}

gboolean
nf_shape_tapers (const NfAxisAnalysis *analysis)
{
  const int solid = (3 * nf_lines_opacity (analysis->lines, analysis->lines->count / 2) + 3) / 4;
  NfBand ink = { 0, analysis->lines->count };
  int length;

  while (ink.from < ink.to && nf_lines_opacity (analysis->lines, ink.from) < solid)
    ink.from++;
  while (ink.from < ink.to && nf_lines_opacity (analysis->lines, ink.to - 1) < solid)
    ink.to--;
  length = nf_band_length (ink);
  for (int end = 0; end < 2; end++)
    {
      const int first = measure_indent (analysis, ink.from + length / 8, end, solid);
      const int middle = measure_indent (analysis, ink.from + length / 2, end, solid);
      const int last = measure_indent (analysis, ink.to - 1 - length / 8, end, solid);

      if (MIN (ABS (first - middle), ABS (last - middle)) >= MAX (2, length / 10))
        return TRUE;
    }
  return FALSE;
}

gboolean
nf_shape_is_boxy (const NfImage *image, NfRect rect)
{
  const NfRect ink = nf_find_ink (image, rect, NF_OBVIOUS);
  /* A circle stays just clear of squares of this size in its corners. */
  const int w = MAX (1, ink.w / 8);
  const int h = MAX (1, ink.h / 8);

  for (int i = 0; i < NF_PIECE_COUNT && ink.w > 0; i++)
    {
      const NfRect probe = { ink.x + i % 3 * (ink.w - w) / 2, ink.y + i / 3 * (ink.h - h) / 2, w,
                             h };

      if (i != NF_MIDDLE && nf_find_ink (image, probe, NF_OBVIOUS).w == 0)
        return FALSE;
    }
  return TRUE;
}

/* Whether `pixel` is lighter than both of its neighbours `step` away, or darker than both. */
static gboolean
is_speck (const NfColor *pixel, ptrdiff_t step)
{
  const int own = nf_color_brightness (nf_color_premultiply (*pixel));
  const int a = nf_color_brightness (nf_color_premultiply (pixel[-step])) - own;
  const int b = nf_color_brightness (nf_color_premultiply (pixel[step])) - own;

  return MIN (a, b) > NF_FAINT / 2 || MAX (a, b) < -NF_FAINT / 2;
}

gboolean
nf_shape_is_textured (const NfImage *image, NfRect rect)
{
  const int w = MIN (SWATCH, rect.w / 2);
  const int h = MIN (SWATCH, rect.h / 2);
  int specks[NF_PIECE_COUNT] = { 0 };

  if (MIN (w, h) < SWATCH / 3)
    return FALSE;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        const NfColor *pixel =
          nf_image_at (image, rect.x + (rect.w - w) / 2 + x, rect.y + (rect.h - h) / 2 + y);

        specks[3 * y / h * 3 + 3 * x / w] += is_speck (pixel, 1) || is_speck (pixel, image->width);
      }
  /* A material is rough in each ninth of the swatch, and a drawing only here and there. */
  for (int i = 0; i < NF_PIECE_COUNT; i++)
    if (8 * NF_PIECE_COUNT * specks[i] < w * h)
      return FALSE;
  return TRUE;
}
