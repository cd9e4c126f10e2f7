#include "doc/detect/borders/borders.h"

#include "doc/image/pixel-grid.h"
#include "doc/model/properties.h"

/* Where patterned edges run beside a gradient, only the edges tile, and over all their periods. */
static NfProposal
spare_gradient (const NfAnalysis *axis, NfProposal proposal, NfBand face, NfFills *fill)
{
  const int room = MIN (proposal.body.to, axis->lines->count - 1) - proposal.middle.from;
  const NfBand whole = { proposal.middle.from,
                         proposal.middle.from + room - room % proposal.period };
  const gboolean is_cut_short =
    proposal.repeats && proposal.pins.count == 0 && whole.to > proposal.middle.to;
  g_autoptr (NfLines) center = is_cut_short ? nf_analysis_strip (axis, face) : NULL;

  if (center == NULL || nf_lines_contrast (center, whole) > axis->tolerance)
    return proposal;
  *(axis->along == NF_ACROSS ? &fill->top : &fill->left) = NF_TILE;
  *(axis->along == NF_ACROSS ? &fill->bottom : &fill->right) = NF_TILE;
  return (NfProposal){ whole, whole, 1 };
}

/* Keeps the answers in the order of their cost. */
static void
add_answer (GArray *answers, const NfAnalysis axes[2], const NfProposal *picks[2], gboolean sure)
{
  NfAnswer answer = { { axes->rect }, .sure = sure };
  guint place = 0;

  for (int i = 0; i < 2; i++)
    {
      const NfProposal pick =
        spare_gradient (&axes[i], *picks[i], picks[1 - i]->middle, &answer.slice.fill);

      nf_analysis_apply (&axes[i], &pick, &answer.slice);
      answer.cost += MAX (0, picks[i]->cost - axes[i].choice->cost);
    }
  while (place < answers->len && g_array_index (answers, NfAnswer, place).cost <= answer.cost)
    place++;
  g_array_insert_val (answers, place, answer);
}

/* The two best answers that change one axis, and draw differently from each other. */
static void
add_rivals (GArray *answers, const NfAnalysis axes[2], const NfAnalysis *axis)
{
  const NfProposal *picks[] = { axes[0].choice, axes[1].choice };
  const NfProposal *p = (NfProposal *) axis->proposals->data, *end = p + axis->proposals->len;

  for (const guint limit = answers->len + 2; p < end && answers->len < limit; p++)
    if (nf_proposals_differ (axis, axis->choice, p) &&
        nf_proposals_differ (axis, picks[axis->along], p))
      {
        picks[axis->along] = p;
        add_answer (answers, axes, picks, FALSE);
      }
}

GArray *
nf_rank_borders (const NfImage *image, NfRect rect, const NfWeights *weights, gboolean with_rivals)
{
  /* Enlarged pixel art is read at its own size, so the guides fall between its pixels. */
  g_autoptr (NfImage) reduced = nf_pixel_grid_reduce (image, rect);
  GArray *answers = g_array_sized_new (FALSE, FALSE, sizeof (NfAnswer), 2);
  float terms[NF_N_PLAIN_TERMS] = { 0 }, sliced;
  NfAnswer plain = { { rect }, .plain = TRUE };
  NfAnalysis axes[2];

  nf_analyze (axes, reduced ? reduced : image, reduced ? nf_image_bounds (reduced) : rect, weights);
  nf_plain_measure (axes, terms);
  for (int i = 0; i < NF_N_PLAIN_TERMS; i++)
    plain.cost += terms[i] * weights->plain[i];
  sliced = 1 / (1 + expf (-plain.cost));
  /* What could grow both ways without loss may always be a panel. */
  plain.sure = 1 - sliced >= NF_SURE && !(axes[0].choice->lossless && axes[1].choice->lossless);
  g_array_append_val (answers, plain);
  add_answer (answers, axes, (const NfProposal *[]){ axes[0].choice, axes[1].choice },
              sliced * axes[0].chance * axes[1].chance >= NF_SURE);
  for (NfDirection along = NF_ACROSS; with_rivals && along <= NF_DOWN; along++)
    add_rivals (answers, axes, &axes[along]);
  for (guint i = 0; reduced != NULL && i < answers->len; i++)
    {
      nf_slice_enlarge (&g_array_index (answers, NfAnswer, i).slice,
                        nf_ratio (rect.w, reduced->width));
      g_array_index (answers, NfAnswer, i).slice.rect = rect;
    }
  nf_analyses_clear (axes);
  return answers;
}

NfAnswer
nf_detect_borders (const NfImage *image, NfRect rect)
{
  g_autoptr (GArray) answers = nf_rank_borders (image, rect, &nf_weights, FALSE);

  return g_array_index (answers, NfAnswer, 0);
}
