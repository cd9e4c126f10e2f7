/* A call of nf_draw, kept so that it can be repeated. */

#pragma once

#include "bench/painter.h"
#include "core/builds.h"

typedef struct
{
  DrawFunc *draw;
  NfBitmap screen, sheet;
  NfRect target;
  NfSlice slice;
  NfDrawOptions options;
} Drawing;

Drawing drawing_from_job (const Job *job, DrawFunc *draw);
void drawing_run (gpointer drawing);
