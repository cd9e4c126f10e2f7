/* The terms of the cost, with the weights that `./dev fit` writes here. */

#pragma once

/* clang-format off */
#define NF_TERMS(TERM) \
  /* How badly stretching rebuilds the art. */ \
  TERM (NF_TERM_STEP, 0.50F) /* the largest step, beyond the grain */ \
  TERM (NF_TERM_GLOSS, -1.34F) /* unless it is the only one, half way down */ \
  TERM (NF_TERM_SLANT, -4.40F) /* or the ends of a bar slant, and all of it scales */ \
  TERM (NF_TERM_RAMP, 1.20F) /* colours that change one way */ \
  TERM (NF_TERM_ROUGH, 3.00F) /* colours that turn back */ \
  TERM (NF_TERM_FADE, 1.39F) /* the art fades out along it */ \
  TERM (NF_TERM_OPEN, 0.59F) /* it ends where nothing happens in the art */ \
  /* How badly tiling does. */ \
  TERM (NF_TERM_REPEATS, -3.37F) /* the art itself shows the pattern twice */ \
  TERM (NF_TERM_BUMP, 1.90F) /* one bump or curve would repeat */ \
  TERM (NF_TERM_STEPS, -3.00F) /* how often the colours turn back */ \
  TERM (NF_TERM_CALM, 1.85F) /* the share of its longest calm part */ \
  TERM (NF_TERM_CORNER, 0.78F) /* it takes in what the centre does not have */ \
  TERM (NF_TERM_SHIFT, 1.38F) /* a gradient would start again with each tile */ \
  TERM (NF_TERM_GLYPH, 2.25F) /* a lone drawing on the face would repeat */ \
  /* How much it must keep. */ \
  TERM (NF_TERM_LENGTH, -2.46F) /* how many lines stretch */ \
  TERM (NF_TERM_SHARE, 2.87F) /* and what share of the art they are */ \
  TERM (NF_TERM_ROW, -1.73F) /* there are several pins */ \
  TERM (NF_TERM_UNLIKE, 0.64F) /* the spans differ */ \
  TERM (NF_TERM_GRAINY, -1.35F) /* they have steps of their own */ \
  TERM (NF_TERM_BLURRED, 1.63F) /* the pin has no sharp start */ \
  TERM (NF_TERM_NOTCH, 2.53F) /* it is only a flat dent in the frame */ \
  TERM (NF_TERM_BROAD, 3.47F) /* it is as broad as a face */ \
  TERM (NF_TERM_RIM, 4.91F) /* the spans reach the outside, as the sides of a frame do */ \
  /* Where it lies. */ \
  TERM (NF_TERM_OFF_CENTER, 0.90F) \
  TERM (NF_TERM_TWIN, 3.13F) /* the other side has the same, so it is one side of a frame */ \
  TERM (NF_TERM_STRIPE, 0.77F) /* between two lines that cross the whole art */ \
  TERM (NF_TERM_STROKE, 1.13F) /* along a stroke on the face */ \
  TERM (NF_TERM_PAGE, -2.10F) /* below a title bar, and lighter than it */ \
  TERM (NF_TERM_BODY, -1.24F) /* below it and darker, as the lip of a button is too */

/* Leaving the art whole, counted from the best way to slice it. */
#define NF_PLAIN_TERMS(TERM) \
  TERM (NF_PLAIN_BASE, -2.06F) \
  TERM (NF_PLAIN_SLICED, -1.50F) /* what slicing costs, on the worse axis */ \
  TERM (NF_PLAIN_SIZE, 2.02F) \
  TERM (NF_PLAIN_TINY, 2.10F) /* too small to be a picture */ \
  TERM (NF_PLAIN_OBLONG, 2.75F) \
  TERM (NF_PLAIN_SQUARE, -1.12F) \
  TERM (NF_PLAIN_MARGIN, -2.39F) /* the share of the rectangle round the ink */ \
  TERM (NF_PLAIN_POINTED, -1.00F) /* the step at the centre */ \
  TERM (NF_PLAIN_DISC, 3.21F) /* it is solid, calm, and the same upside down */ \
  TERM (NF_PLAIN_BOXY, 1.46F) /* ink near the corners */ \
  TERM (NF_PLAIN_SIDE, 3.41F) /* ink along the straightest side */ \
  TERM (NF_PLAIN_WEDGE, -2.97F) /* it narrows to a point, as an arrowhead does */ \
  TERM (NF_PLAIN_DRAWING, -8.46F) /* slants and corners in the centre */

#define NF_TERM_NAME(name, weight) name,
enum { NF_TERMS (NF_TERM_NAME) NF_N_TERMS };
enum { NF_PLAIN_TERMS (NF_TERM_NAME) NF_N_PLAIN_TERMS };
/* clang-format on */

typedef struct
{
  float axis[NF_N_TERMS], plain[NF_N_PLAIN_TERMS];
} NfWeights;

extern const NfWeights nf_weights;
