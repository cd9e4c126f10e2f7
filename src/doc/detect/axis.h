/* Decides where art can grow along one axis. */

#pragma once

#include "doc/detect/runs.h"

/* A run with fewer lines is as likely to be an outline or a bevel as a surface. */
#define NF_MIN_SURFACE 4

typedef struct
{
  const NfImage *image; /* not owned */
  NfRect rect;
  NfDirection along;

  NfLines *lines;
  int tolerance;
  GArray *runs; /* of NfRun */

  NfRun body; /* all the lines between the corners */
  NfBand gem; /* an ornament half way along the body, or empty */
  gboolean sure;
} NfReading;

NfReading *nf_reading_new (const NfImage *image, NfRect rect, NfDirection along);
void nf_reading_free (NfReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfReading, nf_reading_free)

/* The lines of a strip of the art: `band` lies across them, and is not empty. */
NfLines *nf_reading_strip (const NfReading *self, NfBand band);

/* Whether two smooth runs, `a` before `b`, are one edge with something set into it. */
gboolean nf_reading_continues (const NfReading *self, NfBand a, NfBand b);
