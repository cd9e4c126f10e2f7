/* Guides that let something grow which should keep its shape: a corner, or a gem. */

#include "config.h"

#include "doc/check/check-axis.h"

#include <glib/gi18n.h>

#include "doc/model/fill-slots.h"

/* Artists leave the last faint pixels of a curve outside the corner, and nobody sees it. */
#define CUT_THRESHOLD (2 * NF_OBVIOUS)

/* The box round the pixels of `area` that differ from the pixel `lag` lines further on. */
static NfRect
find_changes (const NfStudy *study, NfRect area, int lag, int threshold)
{
  const ptrdiff_t offset = study->along == NF_ACROSS ? lag : (ptrdiff_t) lag * study->image->width;
  NfRect box = { 0 };

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      {
        const NfColor *pixel = nf_image_at (study->image, x, y);

        if (nf_color_difference (nf_color_premultiply (*pixel),
                                 nf_color_premultiply (pixel[offset])) > threshold)
          box = nf_rect_union (box, (NfRect){ x, y, 1, 1 });
      }
  return box;
}

/* Marks the changes in `band`, separately for the two edges that it crosses. */
static gboolean
mark_changes (NfFinding *finding, const NfStudy *study, NfBand band, int lag, int threshold)
{
  const NfRect area = nf_band_rect (band, study->slice->rect, study->along);
  const int breadth = study->reading->lines->breadth;
  const NfBand halves[] = { { 0, breadth / 2 }, { breadth / 2, breadth } };
  const guint before = finding->n_marks;

  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    nf_finding_mark (
      finding,
      find_changes (study, nf_band_rect (halves[i], area, nf_other_direction (study->along)), lag,
                    threshold));
  return finding->n_marks > before;
}

/* Whether a guide may rest on `band`: another surface, or the same edge beyond a chip. */
static gboolean
is_plain_edge (const NfReading *reading, NfBand band)
{
  const NfBand body = reading->body.band;
  const int length = nf_band_length (band);

  if (length < MAX (2, nf_band_length (body) / 8))
    return FALSE;
  if (length >= MAX (NF_MIN_SURFACE, nf_band_length (body) / 2))
    return TRUE;
  return reading->body.period == 1 && nf_reading_continues (reading, body, band);
}

/* The part of `middle` that is clear of both corners. */
static NfBand
find_clear (const NfReading *reading, NfBand middle)
{
  NfBand clear = nf_band_intersect (reading->body.band, middle);

  for (guint i = 0; i < reading->runs->len; i++)
    {
      const NfRun run = nf_reading_run (reading, i);
      const NfBand part = nf_band_intersect (run.band, middle);

      if (run.period == 1 && is_plain_edge (reading, part))
        clear = (NfBand){ MIN (clear.from, part.from), MAX (clear.to, part.to) };
    }
  return clear;
}

/* Whether gems leave so little edge that the artist may well have cut the art another way. */
static gboolean
is_crowded (const NfReading *reading)
{
  return reading->gems.count > 0 && 8 * nf_reading_count_growing (reading) < reading->lines->count;
}

static void
check_guides (const NfStudy *study, NfFinding *finding)
{
  const NfReading *reading = study->reading;
  const NfDirection along = study->along;
  const NfBand middle = nf_get_middle (study->slice, along);
  const int last = nf_count_spans (study->slice, along) - 1;
  const int period = reading->body.period;
  const int threshold = MAX (CUT_THRESHOLD, reading->tolerance);
  NfBand clear;
  NfBand span;

  /* An axis with no guides belongs to a bar or an icon, which is not meant to grow that way. */
  if (!reading->sure || is_crowded (reading) || nf_band_length (middle) == reading->lines->count ||
      nf_band_length (nf_band_intersect (reading->body.band, middle)) <= 0)
    return;
  clear = find_clear (reading, middle);

  span = nf_get_span (&finding->fixed, along, 0);
  if (clear.from < span.to &&
      mark_changes (finding, study, (NfBand){ span.from, clear.from }, period, threshold))
    nf_set_span (&finding->fixed, along, 0, (NfBand){ clear.from, span.to });

  span = nf_get_span (&finding->fixed, along, last);
  if (clear.to > span.from &&
      mark_changes (finding, study, (NfBand){ clear.to, span.to }, -period, threshold))
    nf_set_span (&finding->fixed, along, last, (NfBand){ span.from, clear.to });
}

void
nf_check_corners (const NfStudy studies[2], GArray *findings)
{
  NfFinding finding = { NF_FINDING_CUT_CORNER, _ ("A guide cuts through a corner."),
                        _ ("Move Guides"), *studies->slice };

  check_guides (&studies[NF_ACROSS], &finding);
  check_guides (&studies[NF_DOWN], &finding);
  nf_finding_report (&finding, findings);
}

void
nf_check_gem (const NfStudy *study, GArray *findings)
{
  const gboolean is_x = study->along == NF_ACROSS;
  const NfBands gems = study->reading->gems;
  const NfBand middle = nf_get_middle (study->slice, study->along);
  const NfLane edge = { is_x ? NF_TOP : NF_LEFT, study->along };
  NfFinding finding = {
    NF_FINDING_SMEAR,
    is_x ? _ ("An ornament would be stretched wide.") : _ ("An ornament would be stretched tall."),
    _ ("Pin Ornament"),
    *study->slice,
  };

  if (nf_count_spans (study->slice, study->along) != 1 ||
      nf_lane_fill (study->slice, edge) != NF_STRETCH ||
      nf_band_length (middle) == study->reading->lines->count || gems.count == 0 ||
      is_crowded (study->reading) || gems.bands[0].from <= middle.from ||
      gems.bands[gems.count - 1].to >= middle.to)
    return;
  *(is_x ? &finding.fixed.pins.x : &finding.fixed.pins.y) = gems;
  for (int i = 0; i < gems.count; i++)
    mark_changes (&finding, study, gems.bands[i], -study->reading->body.period, CUT_THRESHOLD);
  nf_finding_report (&finding, findings);
}
