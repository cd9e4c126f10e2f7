/* The terms of the cost, with the weights that `./dev fit` writes here. */

#pragma once

/* clang-format off */
#define NF_TERMS(TERM) \
  /* How badly stretching rebuilds the art. */ \
  TERM (NF_TERM_LOSSLESS, -1.98F) /* its lines are all alike */ \
  TERM (NF_TERM_RAMP, 1.41F) /* colours that change one way */ \
  TERM (NF_TERM_GLOSS, -1.86F) /* unless the art is wide, and they do so most half way down */ \
  TERM (NF_TERM_ROUGH, 3.94F) /* colours that turn back */ \
  /* How badly tiling does. */ \
  TERM (NF_TERM_REPEATS, -6.23F) /* the art itself shows the pattern twice */ \
  TERM (NF_TERM_BUMP, 4.60F) /* one bump or curve would repeat */ \
  TERM (NF_TERM_STEPS, -3.08F) /* how often the colours turn back */ \
  TERM (NF_TERM_BOTH, -2.43F) /* they do on the other axis too */ \
  TERM (NF_TERM_CORNER, 1.73F) /* it takes in what the centre does not have */ \
  TERM (NF_TERM_GLYPH, 2.15F) /* a lone drawing on the face would repeat */ \
  /* How much it must keep. */ \
  TERM (NF_TERM_LENGTH, -3.11F) /* how many lines stretch */ \
  TERM (NF_TERM_SHARE, 5.70F) /* and what share of the art they are */ \
  TERM (NF_TERM_ROW, -2.98F) /* there are several pins */ \
  TERM (NF_TERM_NOTCH, 2.94F) /* a pin has no colours of its own */ \
  TERM (NF_TERM_DENT, 7.73F) /* it has less ink than the edge beside it */ \
  TERM (NF_TERM_CRAMPED, 6.65F) /* the art is too short for an ornament */ \
  TERM (NF_TERM_RIM, 9.49F) /* the spans reach the outside, as the sides of a frame do */ \
  /* Where it lies. */ \
  TERM (NF_TERM_OFF_CENTER, 0.73F) \
  TERM (NF_TERM_UNEVEN, 0.66F) /* the lines just before and after it differ */ \
  TERM (NF_TERM_MARGINS, 0.80F) /* its margins are unlike those of the other axis */ \
  TERM (NF_TERM_OPEN, 0.87F) /* it is unlike the open end of a tab */ \
  TERM (NF_TERM_TWIN, 6.68F) /* the other side has the same, so it is one side of a frame */ \
  TERM (NF_TERM_STRIPE, 1.92F) /* between two lines that cross the whole art */ \
  TERM (NF_TERM_BODY, -2.12F) /* below a title bar, and the more so the shorter it is */

/* Leaving the art whole, against slicing it. */
#define NF_PLAIN_TERMS(TERM) \
  TERM (NF_PLAIN_BASE, 1.33F) \
  TERM (NF_PLAIN_SIZE, 1.33F) \
  TERM (NF_PLAIN_TINY, 2.16F) /* too small to be a picture */ \
  TERM (NF_PLAIN_OBLONG, 2.19F) \
  TERM (NF_PLAIN_SQUARE, -1.74F) /* a square of a usual size for icons */ \
  TERM (NF_PLAIN_BLEED, 2.20F) /* how many edges of the rectangle it reaches */ \
  TERM (NF_PLAIN_ASIDE, 3.96F) /* its ink lies to one side of the rectangle */ \
  TERM (NF_PLAIN_SIDE, 4.18F) /* ink along the straightest side */ \
  TERM (NF_PLAIN_LOPSIDED, -4.67F) /* its outline is unlike its mirror image */ \
  TERM (NF_PLAIN_ASKEW, 2.01F) /* both ways, as the corner of a frame is */ \
  TERM (NF_PLAIN_HOLLOW, 1.14F) \
  TERM (NF_PLAIN_STENCIL, -2.28F) /* one colour, with hard edges */ \
  TERM (NF_PLAIN_POINTED, -1.42F) /* the steps at the centre */ \
  TERM (NF_PLAIN_DRAWING, -6.91F) /* slants and corners in the centre */ \
  TERM (NF_PLAIN_SLANTS, -3.46F) /* and along both central lines */

#define NF_TERM_NAME(name, weight) name,
enum { NF_TERMS (NF_TERM_NAME) NF_N_TERMS };
enum { NF_PLAIN_TERMS (NF_TERM_NAME) NF_N_PLAIN_TERMS };
/* clang-format on */

typedef struct
{
  float axis[NF_N_TERMS], plain[NF_N_PLAIN_TERMS];
} NfWeights;

extern const NfWeights nf_weights;
