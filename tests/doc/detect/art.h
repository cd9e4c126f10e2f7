/* Art with known answers: drawn from text, or generated. */

#pragma once

#include "support/support.h"

/* One string a row and one character a pixel: '.' is transparent, ',' is a faint shadow, and each
 * other character is an opaque colour of its own. */
#define art_from_text(...) art_from_rows ((const char *const[]){ __VA_ARGS__, NULL })
NfImage *art_from_rows (const char *const *rows);

void art_fill (NfImage *image, NfRect rect, NfColor color);

/* An outlined panel of `color`, its corners cut off by `bevel` pixels. */
void art_panel (NfImage *image, NfRect rect, int bevel, NfColor color);

/* An outlined, antialiased panel with round corners, inside a soft shadow `shadow` pixels wide. */
void art_rounded (NfImage *image, NfRect rect, int radius, int shadow, NfColor color);

/* Each row starts a pixel before the one above it. */
NfImage *art_slanted (int length, int height, NfColor color);

/* Moves each colour channel by up to `amount`, and hides colours under alpha 0. */
void art_add_grain (NfImage *image, int amount, GRand *random);

/* A small image made of a few repeated rows and columns, which gives many odd runs and patterns. */
NfImage *art_random (GRand *random);

typedef enum
{
  MOTIF_ROPE,
  MOTIF_CHAIN,
  MOTIF_STITCH,
  MOTIF_DITHER,
  MOTIF_SCALLOP,
  MOTIF_RANDOM,
  N_MOTIFS
} Motif;

/* A frame whose edges repeat. */
typedef struct
{
  Motif motif;
  NfInsets corner;
  NfInsets periods; /* of each edge */
  NfSize middle;    /* not always whole periods */
  NfSize repeat;    /* the least lengths that hold whole periods of both edges */
  NfColor colors[4];
  int thickness, shadow, grain;
  gboolean hollow;
  guint32 seed;
} Frame;

Frame frame_random (GRand *random);

/* Without its grain. */
NfImage *frame_draw (const Frame *frame);

/* Tiled over whole periods. */
NfSlice frame_get_slice (const Frame *frame);

/* The share of pixels that differ by at most `tolerance`, premultiplied. */
double art_likeness (const NfImage *a, const NfImage *b, int tolerance);
