/* A call of nf_draw, kept so that it can be repeated. */

#pragma once

#include "bench/painter.h"

typedef struct
{
  NfBitmap screen, sheet;
  NfRect target;
  NfSlice slice;
  NfDrawOptions options;
} Drawing;

Drawing drawing_from_job (const Job *job);
void drawing_run (gpointer drawing);
