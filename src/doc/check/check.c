#include "doc/check/check.h"

#include <glib/gi18n.h>

#include "doc/check/check-axis.h"
#include "doc/detect/borders/borders.h"
#include "doc/model/properties.h"

/* The box round the pixels of other art that touch `side` from the direction `dx`, `dy`. A copy of
 * the slice's own edge, as packers extrude, does no harm. */
static NfRect
find_neighbour (const NfImage *image, NfRect side, int dx, int dy)
{
  NfRect box = { 0 };

  if (!nf_image_contains (image, (NfRect){ side.x + dx, side.y + dy, side.w, side.h }))
    return box;
  for (int y = side.y; y < side.y + side.h; y++)
    for (int x = side.x; x < side.x + side.w; x++)
      {
        const NfColor inside = nf_color_premultiply (*nf_image_at (image, x, y));
        const NfColor outside = nf_color_premultiply (*nf_image_at (image, x + dx, y + dy));

        if (outside.a > NF_OBVIOUS && nf_color_difference (inside, outside) > NF_OBVIOUS)
          box = nf_rect_union (box, (NfRect){ x + dx, y + dy, 1, 1 });
      }
  return box;
}

static void
mark_neighbours (const NfImage *image, NfRect r, NfFinding *finding)
{
  nf_finding_mark (finding, find_neighbour (image, (NfRect){ r.x, r.y, 1, r.h }, -1, 0));
  nf_finding_mark (finding, find_neighbour (image, (NfRect){ r.x, r.y, r.w, 1 }, 0, -1));
  nf_finding_mark (finding, find_neighbour (image, (NfRect){ r.x + r.w - 1, r.y, 1, r.h }, 1, 0));
  nf_finding_mark (finding, find_neighbour (image, (NfRect){ r.x, r.y + r.h - 1, r.w, 1 }, 0, 1));
}

gboolean
nf_touches_other_art (const NfImage *image, NfRect rect)
{
  NfFinding finding = { 0 };

  mark_neighbours (image, rect, &finding);
  return finding.n_marks > 0;
}

static void
check_bleed (const NfImage *image, const NfSlice *slice, GArray *findings)
{
  NfFinding finding = { NF_FINDING_BLEED, _ ("A neighbour in the sheet would bleed into the edge."),
                        _ ("Keep Frame Crisp"), *slice };

  if (slice->filter != NF_LINEAR)
    return;
  finding.fixed.filter = NF_LINEAR_CENTER;
  mark_neighbours (image, slice->rect, &finding);
  nf_finding_report (&finding, findings);
}

/* Shrinks both paddings in proportion until one line is free. Returns where they met or crossed. */
static NfBand
make_room (int *first, int *last, int length)
{
  const int total = *first + *last;
  const NfBand clash = { MAX (0, length - *last - 1), MIN (length, *first + 1) };

  /* Padding that is larger than the art is meant for a larger box. */
  if (total < length || MAX (*first, *last) > length)
    return (NfBand){ 0 };
  *first = *first * (length - 1) / total;
  *last = length - 1 - *first;
  return clash;
}

static void
check_room (const NfSlice *slice, GArray *findings)
{
  const NfRect r = slice->rect;
  NfFinding finding = { NF_FINDING_NO_ROOM, _ ("The padding leaves no room for content."),
                        _ ("Reduce Padding"), *slice };
  NfInsets *padding = &finding.fixed.padding;

  if (!slice->has_padding)
    return;
  nf_finding_mark (&finding,
                   nf_band_rect (make_room (&padding->left, &padding->right, r.w), r, NF_ACROSS));
  nf_finding_mark (&finding,
                   nf_band_rect (make_room (&padding->top, &padding->bottom, r.h), r, NF_DOWN));
  nf_finding_report (&finding, findings);
}

static gboolean
check_clear (const NfImage *image, const NfSlice *slice, GArray *findings)
{
  NfFinding finding = { NF_FINDING_CLEAR, _ ("The slice is wholly clear."), _ ("Delete Slice"),
                        *slice };

  if (nf_image_is_clear (image, slice->rect))
    nf_finding_mark (&finding, slice->rect);
  nf_finding_report (&finding, findings);
  return finding.n_marks > 0;
}

static void
check_growth (const NfImage *image, const NfSlice *slice, GArray *findings)
{
  NfAnalysis analyses[2];
  const NfCheckAxis axes[] = { { image, slice, NF_ACROSS, &analyses[NF_ACROSS] },
                               { image, slice, NF_DOWN, &analyses[NF_DOWN] } };

  nf_analyze (analyses, image, slice->rect, &nf_weights);
  nf_check_corners (axes, findings);
  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    {
      nf_check_ornament (&axes[along], findings);
      nf_check_fills (&axes[along], findings);
    }
  nf_analyses_clear (analyses);
}

/* Detection has weighed such faults against every other way to grow. */
static gboolean
is_surely_best (const NfImage *image, const NfSlice *slice)
{
  const NfAnswer best = nf_detect_borders (image, slice->rect);

  return best.sure && (nf_slice_compare_values (slice, &best.slice) & NF_DETECTED_PROPERTIES) == 0;
}

GArray *
nf_check_slice (const NfImage *image, const NfSlice *slice)
{
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (NfFinding));

  if (check_clear (image, slice, findings))
    return findings;
  check_growth (image, slice, findings);
  if (findings->len > 0 && is_surely_best (image, slice))
    g_array_set_size (findings, 0);
  check_bleed (image, slice, findings);
  check_room (slice, findings);
  return findings;
}

GArray *
nf_check_entry (const NfSliceEntry *slice, const NfImage *image)
{
  const NfSlice settings = nf_slice_entry_settings (slice, image);
  GArray *findings;

  if (!slice->plain)
    return nf_check_slice (image, &settings);
  findings = g_array_new (FALSE, FALSE, sizeof (NfFinding));
  check_clear (image, &settings, findings);
  return findings;
}
