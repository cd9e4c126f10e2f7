/* The terms of the cost, with the weights that `./dev fit` writes here. */

#pragma once

/* clang-format off */
#define NF_TERMS(TERM) \
  /* How badly stretching rebuilds the art. */ \
  TERM (NF_TERM_LOSSLESS, -1.58F) /* its lines are all alike */ \
  TERM (NF_TERM_RAMP, 1.64F) /* colours that change one way */ \
  TERM (NF_TERM_GLOSS, -2.12F) /* unless the art is wide, and they do so most half way down */ \
  TERM (NF_TERM_ROUGH, 4.66F) /* colours that turn back */ \
  /* How badly tiling does. */ \
  TERM (NF_TERM_REPEATS, -7.78F) /* the art itself shows the pattern twice */ \
  TERM (NF_TERM_BUMP, 5.79F) /* one bump or a symmetric shape would repeat */ \
  TERM (NF_TERM_STEPS, -3.71F) /* how often the colours turn back */ \
  TERM (NF_TERM_BOTH, -2.44F) /* they do on the other axis too */ \
  TERM (NF_TERM_CORNER, 2.15F) /* it takes in what the centre does not have */ \
  TERM (NF_TERM_GLYPH, 2.88F) /* a lone drawing on the face would repeat */ \
  /* How much it must keep. */ \
  TERM (NF_TERM_LENGTH, -3.86F) /* how many lines stretch */ \
  TERM (NF_TERM_SHARE, 7.49F) /* and what share of the art they are */ \
  TERM (NF_TERM_ROW, -2.97F) /* there are several pins */ \
  TERM (NF_TERM_NOTCH, 7.95F) /* a pin has no colours of its own */ \
  TERM (NF_TERM_DENT, 6.00F) /* it has less ink than the edge beside it */ \
  TERM (NF_TERM_DIVIDER, 1.28F) /* it parts two unlike faces */ \
  TERM (NF_TERM_RIM, 11.71F) /* the spans reach the outside, as the sides of a frame do */ \
  /* Where it lies. */ \
  TERM (NF_TERM_OFF_CENTER, 1.06F) \
  TERM (NF_TERM_UNEVEN, 0.91F) /* the lines on either side of it differ, or the ends of its pin */ \
  TERM (NF_TERM_MARGINS, 0.93F) /* its margins are unlike those of the other axis */ \
  TERM (NF_TERM_OPEN, 1.90F) /* it is unlike the open end of a tab */ \
  TERM (NF_TERM_TWIN, 7.48F) /* the other side has the same, so it is one side of a frame */ \
  TERM (NF_TERM_STRIPE, 2.08F) /* between two lines that cross the whole art */ \
  TERM (NF_TERM_FIELD, -1.26F) /* at the left of wide art, as in a drop-down list */ \
  TERM (NF_TERM_BODY, -2.91F) /* below a title bar, and the more so the shorter it is */

/* Leaving the art whole, against slicing it. */
#define NF_PLAIN_TERMS(TERM) \
  TERM (NF_PLAIN_BASE, 2.83F) \
  TERM (NF_PLAIN_SIZE, 0.38F) \
  TERM (NF_PLAIN_LOSS, -1.97F) /* the cost of slicing it, on the worse axis */ \
  TERM (NF_PLAIN_OBLONG, 3.04F) \
  TERM (NF_PLAIN_SQUARE, -2.43F) /* a square of a usual size for icons */ \
  TERM (NF_PLAIN_BLEED, 0.60F) /* how many edges of the rectangle it reaches */ \
  TERM (NF_PLAIN_ASIDE, 4.16F) /* its ink lies to one side of the rectangle */ \
  TERM (NF_PLAIN_SIDE, 3.92F) /* ink along the straightest side */ \
  TERM (NF_PLAIN_LOPSIDED, -3.46F) /* its outline is unlike its mirror image */ \
  TERM (NF_PLAIN_HOLLOW, 1.79F) \
  TERM (NF_PLAIN_STENCIL, -3.09F) /* one colour, with hard edges */ \
  TERM (NF_PLAIN_POINTED, -1.50F) /* the steps at the centre */ \
  TERM (NF_PLAIN_DRAWING, -6.87F) /* slants and corners in the centre */ \
  TERM (NF_PLAIN_SLANTS, -3.24F) /* and along both central lines */

#define NF_TERM_NAME(name, weight) name,
enum { NF_TERMS (NF_TERM_NAME) NF_N_TERMS };
enum { NF_PLAIN_TERMS (NF_TERM_NAME) NF_N_PLAIN_TERMS };
/* clang-format on */

typedef struct
{
  float axis[NF_N_TERMS], plain[NF_N_PLAIN_TERMS];
} NfWeights;

extern const NfWeights nf_weights;
