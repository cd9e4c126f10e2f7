/* Art as it reads along one axis: its runs, and which of them can grow. */

#pragma once

#include "doc/detect/borders/runs.h"

/* A run with fewer lines is as likely to be an outline or a bevel as a surface. */
#define NF_MIN_SURFACE 4

/* The largest step between lines where a curve has levelled off. */
#define NF_CALM (2 * NF_OBVIOUS)

typedef struct
{
  const NfImage *image; /* not owned */
  NfRect rect;
  NfDirection along;

  NfLines *lines;
  int tolerance;
  GArray *runs; /* of NfRun */

  /* What nf_analyze_axes decides. */
  NfRun body;        /* all the lines between the corners */
  NfBands ornaments; /* the ornaments along the body, which are even about the centre */
  gboolean sure;
} NfAxisAnalysis;

NfAxisAnalysis *nf_axis_analysis_new (const NfImage *image, NfRect rect, NfDirection along);
void nf_axis_analysis_free (NfAxisAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfAxisAnalysis, nf_axis_analysis_free)

static inline NfRun
nf_axis_analysis_run (const NfAxisAnalysis *self, guint index)
{
  return g_array_index (self->runs, NfRun, index);
}

/* The longest run inside `band` that is no margin. */
NfRun nf_axis_analysis_longest_run (const NfAxisAnalysis *self, NfBand band);

gboolean nf_axis_analysis_touches_end (const NfAxisAnalysis *self, NfBand band);

/* Whether `run` is clear space at one end of the art. */
gboolean nf_axis_analysis_is_margin (const NfAxisAnalysis *self, NfRun run);

/* How much a smooth run changes over `distance` lines. */
int nf_axis_analysis_drift (const NfAxisAnalysis *self, NfBand band, int distance);

/* Whether two smooth runs are one edge with something set into it. */
gboolean nf_axis_analysis_continues (const NfAxisAnalysis *self, NfBand one, NfBand other);

/* How many lines of the body would grow. */
int nf_axis_analysis_count_growing (const NfAxisAnalysis *self);

/* The lines of a strip of the art: `band` lies across them, and is not empty. */
NfLines *nf_axis_analysis_strip (const NfAxisAnalysis *self, NfBand band);

/* The premultiplied pixel that lies `place` pixels into `line`. */
NfColor nf_axis_analysis_pixel (const NfAxisAnalysis *self, int line, int place);
