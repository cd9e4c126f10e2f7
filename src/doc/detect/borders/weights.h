/* The terms of the cost, with the weights that `./dev fit` writes here. */

#pragma once

/* clang-format off */
#define NF_TERMS(TERM) \
  /* How badly stretching rebuilds the art. */ \
  TERM (NF_TERM_STEP, 0.73F) /* the largest step, beyond the grain */ \
  TERM (NF_TERM_GLOSS, -1.39F) /* unless it is the only one, half way down */ \
  TERM (NF_TERM_SLANT, -5.32F) /* or the ends of a bar slant, and all of it scales */ \
  TERM (NF_TERM_RAMP, 0.78F) /* colours that change one way */ \
  TERM (NF_TERM_ROUGH, 3.39F) /* colours that turn back */ \
  TERM (NF_TERM_FADE, 1.87F) /* the art fades out along it */ \
  TERM (NF_TERM_OPEN, 1.51F) /* it ends where nothing happens in the art */ \
  /* How badly tiling does. */ \
  TERM (NF_TERM_REPEATS, -3.65F) /* the art itself shows the pattern twice */ \
  TERM (NF_TERM_BUMP, 2.62F) /* one bump or curve would repeat */ \
  TERM (NF_TERM_STEPS, -3.20F) /* how often the colours turn back */ \
  TERM (NF_TERM_CORNER, 1.19F) /* it takes in what the centre does not have */ \
  TERM (NF_TERM_GLYPH, 2.43F) /* a lone drawing on the face would repeat */ \
  /* How much it must keep. */ \
  TERM (NF_TERM_LENGTH, -2.94F) /* how many lines stretch */ \
  TERM (NF_TERM_SHARE, 4.63F) /* and what share of the art they are */ \
  TERM (NF_TERM_ROW, -2.19F) /* there are several pins */ \
  TERM (NF_TERM_WOVEN, -3.41F) /* a pattern runs on beyond the pin */ \
  TERM (NF_TERM_NOTCH, 5.08F) /* it is only a flat dent in the frame */ \
  TERM (NF_TERM_BROAD, 4.11F) /* it is as broad as a face */ \
  TERM (NF_TERM_RIM, 5.42F) /* the spans reach the outside, as the sides of a frame do */ \
  /* Where it lies. */ \
  TERM (NF_TERM_OFF_CENTER, 0.75F) \
  TERM (NF_TERM_TWIN, 4.01F) /* the other side has the same, so it is one side of a frame */ \
  TERM (NF_TERM_STRIPE, 0.99F) /* between two lines that cross the whole art */ \
  TERM (NF_TERM_PAGE, -2.41F) /* below a title bar, and lighter than it */ \
  TERM (NF_TERM_BODY, -1.30F) /* below it and darker, as the lip of a button is too */

/* Leaving the art whole, against slicing it. */
#define NF_PLAIN_TERMS(TERM) \
  TERM (NF_PLAIN_BASE, -1.86F) \
  TERM (NF_PLAIN_SIZE, 2.33F) \
  TERM (NF_PLAIN_TINY, 1.66F) /* too small to be a picture */ \
  TERM (NF_PLAIN_OBLONG, 2.15F) \
  TERM (NF_PLAIN_SQUARE, -1.39F) \
  TERM (NF_PLAIN_BLEED, 1.80F) /* how many edges of the rectangle it reaches */ \
  TERM (NF_PLAIN_POINTED, -1.07F) /* the step at the centre */ \
  TERM (NF_PLAIN_SIDE, 4.64F) /* ink along the straightest side */ \
  TERM (NF_PLAIN_WEDGE, -2.59F) /* it narrows to a point, as an arrowhead does */ \
  TERM (NF_PLAIN_LOPSIDED, -4.76F) /* its outline is unlike its mirror image */ \
  TERM (NF_PLAIN_ASKEW, 3.69F) /* both ways, as the corner of a frame is */ \
  TERM (NF_PLAIN_DRAWING, -8.13F) /* slants and corners in the centre */

#define NF_TERM_NAME(name, weight) name,
enum { NF_TERMS (NF_TERM_NAME) NF_N_TERMS };
enum { NF_PLAIN_TERMS (NF_TERM_NAME) NF_N_PLAIN_TERMS };
/* clang-format on */

typedef struct
{
  float axis[NF_N_TERMS], plain[NF_N_PLAIN_TERMS];
} NfWeights;

extern const NfWeights nf_weights;
