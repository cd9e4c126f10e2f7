/* Guides that let something grow which should keep its shape: a corner, or an ornament. */

#include "doc/check/check-axis.h"

#include <glib/gi18n.h>

#include "doc/model/fill-slots.h"

/* Artists leave the last faint pixels of a curve outside the corner, and nobody sees it. */
#define CUT_THRESHOLD (2 * NF_OBVIOUS)

/* A run with fewer lines is as likely to be an outline or a bevel as a surface. */
#define MIN_SURFACE 4

/* The box round the pixels of `area` that differ from the pixel `lag` lines further on. */
static NfRect
find_changes (const NfCheckAxis *axis, NfRect area, int lag, int threshold)
{
  const ptrdiff_t offset = axis->along == NF_ACROSS ? lag : (ptrdiff_t) lag * axis->image->width;
  NfRect box = { 0 };

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      {
        const NfColor *pixel = nf_image_at (axis->image, x, y);

        if (nf_color_difference (nf_color_premultiply (*pixel),
                                 nf_color_premultiply (pixel[offset])) > threshold)
          box = nf_rect_union (box, (NfRect){ x, y, 1, 1 });
      }
  return box;
}

/* Marks the changes in `band`, separately for the two edges that it crosses. */
static gboolean
mark_changes (NfFinding *finding, const NfCheckAxis *axis, NfBand band, int lag, int threshold)
{
  const NfRect area = nf_band_rect (band, axis->slice->rect, axis->along);
  const int breadth = nf_rect_length (axis->slice->rect, nf_other_direction (axis->along));
  const NfBand halves[] = { { 0, breadth / 2 }, { breadth / 2, breadth } };
  const guint before = finding->n_marks;

  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    nf_finding_mark (
      finding, find_changes (axis, nf_band_rect (halves[i], area, nf_other_direction (axis->along)),
                             lag, threshold));
  return finding->n_marks > before;
}

/* Whether a guide may rest on `band`: another surface, or the same edge beyond a chip. */
static gboolean
is_plain_edge (const NfAnalysis *analysis, NfBand band)
{
  const NfBand body = analysis->choice->body;
  const int length = nf_band_length (band);

  if (length < MAX (2, nf_band_length (body) / 8))
    return FALSE;
  if (length >= MAX (MIN_SURFACE, nf_band_length (body) / 2))
    return TRUE;
  return analysis->choice->period == 1 &&
         nf_lines_difference (analysis->lines, band.from < body.from ? body.from : body.to - 1,
                              (band.from + band.to) / 2) <= analysis->tolerance;
}

/* The part of `middle` that is clear of both corners. */
static NfBand
find_clear (const NfAnalysis *analysis, NfBand middle)
{
  NfBand clear = nf_band_intersect (analysis->choice->body, middle);

  for (guint i = 0; i < analysis->runs->len; i++)
    {
      const NfRun run = g_array_index (analysis->runs, NfRun, i);
      const NfBand part = nf_band_intersect (run.band, middle);

      if (run.period == 1 && is_plain_edge (analysis, part))
        clear = (NfBand){ MIN (clear.from, part.from), MAX (clear.to, part.to) };
    }
  return clear;
}

/* Whether ornaments leave so little edge that the artist may well have cut the art another way. */
static gboolean
is_crowded (const NfAnalysis *analysis)
{
  const NfProposal *choice = analysis->choice;

  return choice->pins.count > 0 &&
         16 * (choice->pins.bands[0].from - choice->middle.from) < analysis->lines->count;
}

/* Whether the artist may see the art another way, when `shared` lines of the middle are plain edge.
 * In a slice that tiles, a calm part or an ornament may be only a stripe of the pattern. */
static gboolean
is_doubtful (const NfCheckAxis *axis, int shared)
{
  const gboolean tiles = nf_fill_x (axis->slice, NF_MIDDLE) != NF_STRETCH ||
                         nf_fill_y (axis->slice, NF_MIDDLE) != NF_STRETCH;

  if (3 * shared <= 2 * nf_band_length (nf_get_middle (axis->slice, axis->along)))
    return tiles || axis->analysis->chance < NF_SURE;
  return tiles && axis->analysis->choice->pins.count > 0;
}

static void
check_guides (const NfCheckAxis *axis, NfFinding *finding)
{
  const NfAnalysis *analysis = axis->analysis;
  const NfDirection along = axis->along;
  const NfBand middle = nf_get_middle (axis->slice, along);
  const int last = nf_count_spans (axis->slice, along) - 1;
  const int period = analysis->choice->repeats ? analysis->choice->period : 1;
  const int threshold = MAX (CUT_THRESHOLD, analysis->tolerance);
  const int shared = nf_band_length (nf_band_intersect (analysis->choice->body, middle));
  NfBand clear;
  NfBand span;

  /* An axis with no guides belongs to a bar or an icon, which is not meant to grow that way. */
  if (period != analysis->choice->period || is_crowded (analysis) ||
      nf_band_length (middle) == analysis->lines->count || shared <= 0 ||
      is_doubtful (axis, shared))
    return;
  clear = find_clear (analysis, middle);

  span = nf_get_span (&finding->fixed, along, 0);
  if (clear.from < span.to &&
      mark_changes (finding, axis, (NfBand){ span.from, clear.from }, period, threshold))
    nf_set_span (&finding->fixed, along, 0, (NfBand){ clear.from, span.to });

  span = nf_get_span (&finding->fixed, along, last);
  if (clear.to > span.from &&
      mark_changes (finding, axis, (NfBand){ clear.to, span.to }, -period, threshold))
    nf_set_span (&finding->fixed, along, last, (NfBand){ span.from, clear.to });
}

void
nf_check_corners (const NfCheckAxis axes[2], GArray *findings)
{
  NfFinding finding = { NF_FINDING_CUT_CORNER, _ ("A guide cuts through a corner."),
                        _ ("Move Guides"), *axes->slice };

  check_guides (&axes[NF_ACROSS], &finding);
  check_guides (&axes[NF_DOWN], &finding);
  nf_finding_report (&finding, findings);
}

void
nf_check_ornament (const NfCheckAxis *axis, GArray *findings)
{
  const gboolean is_x = axis->along == NF_ACROSS;
  const NfBands ornaments = axis->analysis->choice->pins;
  const NfBand middle = nf_get_middle (axis->slice, axis->along);
  const NfFillSlot edge = { is_x ? NF_TOP : NF_LEFT, axis->along };
  NfFinding finding = {
    NF_FINDING_SMEAR,
    is_x ? _ ("An ornament would be stretched wide.") : _ ("An ornament would be stretched tall."),
    _ ("Pin Ornament"),
    *axis->slice,
  };

  if (axis->analysis->chance < NF_SURE || nf_count_spans (axis->slice, axis->along) != 1 ||
      nf_fill_slot_get (axis->slice, edge) != NF_STRETCH ||
      nf_band_length (middle) == axis->analysis->lines->count || ornaments.count == 0 ||
      is_crowded (axis->analysis) || ornaments.bands[0].from <= middle.from ||
      ornaments.bands[ornaments.count - 1].to >= middle.to)
    return;
  *(is_x ? &finding.fixed.pins.x : &finding.fixed.pins.y) = ornaments;
  for (int i = 0; i < ornaments.count; i++)
    mark_changes (&finding, axis, ornaments.bands[i], -axis->analysis->choice->period,
                  CUT_THRESHOLD);
  nf_finding_report (&finding, findings);
}
