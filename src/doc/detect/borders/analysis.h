/* Art as it reads along one axis, and the ways in which it might grow. */

#pragma once

#include "doc/detect/borders/runs.h"
#include "doc/detect/borders/weights.h"

/* An answer is sure if it has at least this chance of being right. */
#define NF_SURE 0.75F

typedef struct
{
  NfBand middle;    /* between the guides */
  NfBand body;      /* all the lines of its kind, of which the middle may take only whole periods */
  int period;       /* 1 to stretch */
  gboolean repeats; /* the art shows the pattern twice; otherwise the middle is one long period */
  NfBands pins;
  gboolean lossless; /* it stretches several lines that are all alike, and nothing else */
  float cost;
} NfProposal;

typedef struct NfAnalysis
{
  const NfImage *image; /* not owned */
  NfRect rect;
  NfDirection along;
  const struct NfAnalysis *other; /* of the other axis */
  NfLines *lines;
  int tolerance;
  int opacity;       /* the largest alpha */
  NfBand ink;        /* the lines that are no clear margin or faint shadow */
  NfBand longest;    /* of the smooth runs */
  int open_end;      /* the line where the art was cut through its face, as a tab is; or -1 */
  guint8 *novelty;   /* of each line, against a central third that is not flat */
  GArray *runs;      /* of NfRun */
  GArray *proposals; /* of NfProposal, the cheapest first */
  const NfProposal *choice;
  gboolean wavers; /* the colours of the central third go to and fro */
  float chance;    /* the share of all likelihood that draws as the cheapest proposal does */
} NfAnalysis;

/* For each axis: reads the art, makes the proposals, ranks them and chooses one. */
void nf_analyze (NfAnalysis axes[2], const NfImage *image, NfRect rect, const NfWeights *weights);
void nf_analyses_clear (NfAnalysis axes[2]);

/* The generators, and the terms of a proposal and of leaving the art whole. `terms` starts as 0. */
void nf_analysis_propose (NfAnalysis *self);
void nf_proposal_measure (const NfAnalysis *self, const NfProposal *proposal, float *terms);
void nf_plain_measure (const NfAnalysis axes[2], float *terms);

/* Whether anyone could tell the two apart once the art has grown. */
gboolean nf_proposals_differ (const NfAnalysis *self, const NfProposal *a, const NfProposal *b);

/* Sets the guides, the fill and the pins that `slice` has along this axis. */
void nf_analysis_apply (const NfAnalysis *self, const NfProposal *proposal, NfSlice *slice);

/* The lines of a strip of the art: `band` lies across them, and is not empty. */
NfLines *nf_analysis_strip (const NfAnalysis *self, NfBand band);
