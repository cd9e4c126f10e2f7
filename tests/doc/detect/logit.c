#include "doc/detect/logit.h"

#include <math.h>
#include <string.h>

#define N NF_N_TERMS
#define MAX_ROUNDS 200

/* Some authors' choices cannot be foreseen. With this floor, they do not drag the weights. */
#define ODD 0.03

typedef struct
{
  double loss;
  double slope[N];
  double curvature[N][N];
} Surface;

static double
likelihood (const Option *option, const double *weights, int count)
{
  double cost = 0;

  for (int k = 0; k < count; k++)
    cost += weights[k] * option->terms[k];
  return exp (-cost);
}

/* The loss is minus the logarithm of the share that the right options have, plus `odd`. */
static void
add_case (Surface *surface, const Case *one, const double *weights, int count, double odd)
{
  const Option *options = (const Option *) one->options->data;
  g_autofree double *odds = g_new (double, one->options->len);
  double all = 0, right = 0, pull, mean[N] = { 0 };

  for (guint i = 0; i < one->options->len; i++)
    {
      all += odds[i] = likelihood (&options[i], weights, count);
      right += options[i].is_right * odds[i];
    }
  surface->loss += one->weight * log (all / (right + odd * all));
  pull = one->weight * right / (right + odd * all);
  for (guint i = 0; i < one->options->len; i++)
    for (int k = 0; k < count; k++)
      {
        mean[k] += odds[i] / all * options[i].terms[k];
        surface->slope[k] +=
          pull * odds[i] * (options[i].is_right / right - 1 / all) * options[i].terms[k];
      }
  for (guint i = 0; i < one->options->len; i++)
    for (int k = 0; k < count && odds[i] > all / 1000; k++)
      {
        const double factor = pull * odds[i] / all * (options[i].terms[k] - mean[k]);

        for (int j = 0; j < count && factor != 0; j++)
          surface->curvature[k][j] += factor * (options[i].terms[j] - mean[j]);
      }
}

static Surface
survey (const GArray *cases, const double *weights, int count, double ridge, double odd)
{
  Surface surface = { 0 };

  for (int k = 0; k < count; k++)
    {
      surface.loss += ridge * weights[k] * weights[k] / 2;
      surface.slope[k] = ridge * weights[k];
      surface.curvature[k][k] = ridge;
    }
  for (guint i = 0; i < cases->len; i++)
    add_case (&surface, &g_array_index (cases, Case, i), weights, count, odd);
  return surface;
}

/* Newton's step, by elimination. The curvature is positive definite, so no pivot is 0. */
static void
find_step (Surface surface, int count, double *step)
{
  for (int k = 0; k < count; k++)
    for (int row = 0; row < count; row++)
      {
        const double factor = row != k ? surface.curvature[row][k] / surface.curvature[k][k] : 0;

        for (int j = k; j < count; j++)
          surface.curvature[row][j] -= factor * surface.curvature[k][j];
        surface.slope[row] -= factor * surface.slope[k];
      }
  for (int k = 0; k < count; k++)
    step[k] = surface.slope[k] / surface.curvature[k][k];
}

static void
descend (const GArray *cases, int count, double ridge, double odd, double best[N])
{
  double stride = 1, gain = 1;
  Surface here = survey (cases, best, count, ridge, odd);

  for (int i = 0; i < MAX_ROUNDS && gain > 1e-2; i++)
    {
      double tried[N] = { 0 };
      Surface there;

      find_step (here, count, tried);
      for (int k = 0; k < count; k++)
        tried[k] = best[k] - stride * tried[k];
      there = survey (cases, tried, count, ridge, odd);
      stride *= there.loss < here.loss ? 1.25 : 0.5;
      if (there.loss < here.loss)
        {
          gain = here.loss - there.loss;
          here = there;
          memcpy (best, tried, sizeof tried);
        }
    }
}

/* The floor makes hollows in the surface, so the first descent goes without it. */
void
logit_fit (const GArray *cases, int count, double ridge, float *weights)
{
  double best[N] = { 0 };

  descend (cases, count, ridge, 0, best);
  descend (cases, count, ridge, ODD, best);
  for (int k = 0; k < count; k++)
    weights[k] = (float) (round (best[k] * 100) / 100);
}
