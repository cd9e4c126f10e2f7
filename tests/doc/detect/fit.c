/* `./dev fit`: scores detection on each family of projects with weights that were fitted without
 * it, then fits the weights on them all and writes them into the source. */

#include <math.h>
#include <stdio.h>

#include "doc/base/parallel.h"
#include "doc/detect/borders/borders.h"
#include "doc/detect/examples.h"
#include "doc/detect/logit.h"

#define WEIGHTS_FILE "src/doc/detect/borders/weights.h"

/* The tests generate their art from other seeds. */
#define SEED 77

/* Published patterns are few, so each counts for more. */
#define RARE 2

typedef struct
{
  const Example *example;
  const char *family; /* interned */
  double weight;
  NfAnalysis axes[2];
  Case cases[2]; /* with no weight where one teaches nothing */
  gboolean right, sure;
} Item;

typedef struct
{
  Item *items;
  guint count;
  guint n_scored; /* the first so many are the corpus's `borders` */
  GPtrArray *families;
} Fit;

/* Projects whose names start alike share art or an artist, and so do these. */
static const char *
find_family (const char *project)
{
  static const char *const relatives[][2] = {
    { "monaki", "aseprite" }, { "openhv", "openra" }, { "iguina", "geonbit" },
    { "rpgui", "geonbit" },   { "libgdx", "gdx" },    { "sourceofmana", "manaplus" },
  };
  g_autofree char *stem = g_strndup (project, strcspn (project, "-"));

  for (guint i = 0; i < G_N_ELEMENTS (relatives); i++)
    if (g_str_equal (stem, relatives[i][0]))
      return g_intern_string (relatives[i][1]);
  return g_intern_string (stem);
}

/* A large project counts for less than its size, the kits for less than the projects, and a variant
 * for less than its original. */
static double
find_weight (const Fit *fit, guint index)
{
  const Example *example = fit->items[index].example;
  int peers = 0;

  if (example->original > 0)
    return 0.25 * find_weight (fit, example->original - 1);
  if (example->clean != NULL)
    return example->slice.pins.x.count > 0 ? 2.5 : 0.5;
  for (const Item *other = fit->items; other < fit->items + fit->count; other++)
    peers += other->example->original == 0 &&
             g_str_equal (other->example->project, example->project) &&
             (example_kind (other->example) == KIND_ICON) == (example_kind (example) == KIND_ICON);
  return MIN (1.5, sqrt (25.0 / peers)) * (index < fit->n_scored ? 1 : 0.4);
}

static Case
make_case (const Example *example, const NfAnalysis *analysis, double weight)
{
  const Kind kind = example->kinds[analysis->along];
  GArray *options = g_array_new (FALSE, FALSE, sizeof (Option));
  guint n_right = 0;

  for (guint i = 0; i < analysis->proposals->len; i++)
    {
      const NfProposal *proposal = &g_array_index (analysis->proposals, NfProposal, i);
      NfSlice slice = { analysis->rect };
      Option option = { 0 };

      nf_analysis_apply (analysis, proposal, &slice);
      nf_proposal_measure (analysis, proposal, option.terms);
      /* The judge lets a tiled gradient pass, but its seams show. */
      option.is_right = !(kind == KIND_GRADIENT && proposal->period > 1) &&
                        example_accepts (example, &slice, analysis->along);
      n_right += option.is_right;
      g_array_append_val (options, option);
    }
  weight *= example->clean == NULL && kind == KIND_PATTERN ? RARE : 1;
  return (Case){ options, kind != KIND_ICON && n_right % options->len > 0 ? weight : 0 };
}

static float
find_least_cost (const Case *one, const float *weights)
{
  float least = G_MAXFLOAT;

  for (guint i = 0; i < one->options->len; i++)
    {
      float cost = 0;

      for (int k = 0; k < NF_N_TERMS; k++)
        cost += weights[k] * g_array_index (one->options, Option, i).terms[k];
      least = MIN (least, cost);
    }
  return least;
}

/* To leave a panel whole is worse than to slice an icon, so icons count for less. */
static Case
make_plain_case (const Item *item, const NfWeights *weights)
{
  const Kind kind = example_kind (item->example);
  Option options[] = { { .is_right = kind == KIND_ICON }, { .is_right = kind != KIND_ICON } };
  NfProposal choices[2] = { 0 };
  NfAnalysis axes[2] = { item->axes[0], item->axes[1] };

  for (int i = 0; i < 2; i++)
    {
      choices[i].cost = find_least_cost (&item->cases[i], weights->axis);
      axes[i].choice = &choices[i];
    }
  nf_plain_measure (axes, options->terms);
  return (Case){ g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Option)), options, 2),
                 item->weight * (kind == KIND_ICON ? 0.6 : 1) };
}

static gboolean
prepare (guint index, gpointer data, GError **error)
{
  Item *item = &((Fit *) data)->items[index];
  const Example *example = item->example;

  item->weight = find_weight (data, index);
  nf_analyze (item->axes, example->image, example->slice.rect, &(NfWeights){ 0 });
  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    item->cases[along] = make_case (example, &item->axes[along], item->weight);
  return TRUE;
}

static NfWeights
fit_without (const Fit *fit, const char *family)
{
  g_autoptr (GArray) axes = g_array_new (FALSE, FALSE, sizeof (Case));
  g_autoptr (GArray) plain = g_array_new (FALSE, FALSE, sizeof (Case));
  NfWeights weights = { 0 };

  for (const Item *item = fit->items; item < fit->items + fit->count; item++)
    for (int i = 0; i < 2 && item->family != family; i++)
      if (item->cases[i].weight > 0)
        g_array_append_val (axes, item->cases[i]);
  logit_fit (axes, NF_N_TERMS, 0.15, weights.axis);
  /* Leaving art whole is weighed against the cost of slicing it, so it comes second. */
  for (const Item *item = fit->items; item < fit->items + fit->count; item++)
    if (item->family != family && example_kind (item->example) != KIND_UNJUDGED)
      g_array_append_vals (plain, (Case[]){ make_plain_case (item, &weights) }, 1);
  logit_fit (plain, NF_N_PLAIN_TERMS, 0.2, weights.plain);
  for (guint i = 0; i < plain->len; i++)
    g_array_unref (g_array_index (plain, Case, i).options);
  return weights;
}

static gboolean
score_family (guint index, gpointer data, GError **error)
{
  const Fit *fit = data;
  const NfWeights weights = fit_without (fit, fit->families->pdata[index]);

  for (Item *item = fit->items; item < fit->items + fit->n_scored; item++)
    if (item->family == fit->families->pdata[index])
      {
        g_autoptr (GArray) answers =
          nf_rank_borders (item->example->image, item->example->slice.rect, &weights, FALSE);
        const NfAnswer answer = g_array_index (answers, NfAnswer, 0);

        item->right = example_is_right (item->example, &answer.slice);
        item->sure = answer.sure;
      }
  return TRUE;
}

/* Those of `family`, or of all, whose kind is from `first` to `last`. */
static void
print_row (const Fit *fit, const char *title, const char *family, Kind first, Kind last)
{
  int count = 0, right = 0, flagged = 0, misled = 0;

  for (const Item *item = fit->items; item < fit->items + fit->n_scored; item++)
    if ((family == NULL || item->family == family) && example_kind (item->example) >= first &&
        example_kind (item->example) <= last)
      {
        count++;
        right += item->right;
        flagged += !item->sure;
        misled += item->sure && !item->right;
      }
  if (count > 0)
    printf ("| %s | %d | %.1f | %.1f | %.1f |\n", title, count, 100.0 * right / count,
            100.0 * misled / count, 100.0 * flagged / count);
}

static void
print_scores (const Fit *fit)
{
  static const char *const kinds[] = { NULL,       "Flat middles", "Gradients",
                                       "Patterns", "Textures",     "Icons" };

  for (const Item *item = fit->items; item < fit->items + fit->n_scored; item++)
    if (!item->right && g_test_verbose ())
      printf ("%s: %s\n", item->sure ? "wrong and sure" : "wrong", item->example->name);
  puts (
    "| Held out | Sprites | Right, % | Wrong and sure, % | Flagged, % |\n|---|--:|--:|--:|--:|");
  print_row (fit, "All panels", NULL, KIND_FLAT, KIND_TEXTURE);
  for (Kind kind = KIND_FLAT; kind <= KIND_ICON; kind++)
    print_row (fit, kinds[kind], NULL, kind, kind);
  for (guint i = 0; i < fit->families->len; i++)
    print_row (fit, fit->families->pdata[i], fit->families->pdata[i], KIND_FLAT, KIND_TEXTURE);
}

static gboolean
replace_weight (const GMatchInfo *match, GString *text, gpointer data)
{
  const float **next = data;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, g_ascii_formatd (number, sizeof number, "%.2f", *(*next)++));
  return FALSE;
}

/* The file lists the weights in the order in which they lie in memory. */
static void
write_weights (const NfWeights *weights)
{
  g_autoptr (GRegex) regex = g_regex_new ("-?\\d+\\.\\d+(?=F\\))", 0, 0, NULL);
  const char *path = test_source_path (WEIGHTS_FILE);
  const float *next = (const float *) weights;
  g_autofree char *text =
    g_regex_replace_eval (regex, test_read (path), -1, 0, 0, replace_weight, &next, NULL);

  g_assert_true (next == (const float *) (weights + 1));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static GArray *
list_examples (guint *n_scored)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  GArray *examples = examples_new ();

  examples_add_projects (examples);
  *n_scored = examples->len;
  examples_add_variants (examples);
  examples_add_kits (examples);
  examples_add_frames (examples, 200, random);
  examples_add_ornaments (examples, 200, random);
  examples_add_shaded (examples, 140, random);
  examples_add_painted (examples, 50, random);
  examples_add_windows (examples, 60, random);
  examples_add_arrows (examples, 50, random);
  examples_add_caps (examples, 60, random);
  examples_add_grainy (examples, 80, random);
  examples_add_controls (examples, 100, random);
  examples_add_buttons (examples, 40, random);
  examples_add_notches (examples, 20, random);
  examples_add_ropes (examples, 15, random);
  examples_add_small_ornaments (examples, 30, random);
  examples_add_symbols (examples, 30, random);
  examples_add_drop_downs (examples, 30, random);
  return examples;
}

static void
run (void)
{
  Fit fit = { .families = g_ptr_array_new () };
  g_autoptr (GArray) examples = list_examples (&fit.n_scored);
  NfWeights weights;

  fit.count = examples->len;
  fit.items = g_new0 (Item, fit.count);
  for (guint i = 0; i < fit.count; i++)
    {
      const Example *example = &g_array_index (examples, Example, i);

      fit.items[i] = (Item){ example, find_family (example->project) };
      if (i < fit.n_scored && !g_ptr_array_find (fit.families, fit.items[i].family, NULL))
        g_ptr_array_add (fit.families, (char *) fit.items[i].family);
    }
  nf_parallel_for (fit.count, prepare, &fit, NULL);
  nf_parallel_for (fit.families->len, score_family, &fit, NULL);
  print_scores (&fit);
  weights = fit_without (&fit, NULL);
  write_weights (&weights);

  for (guint i = 0; i < fit.count; i++)
    {
      nf_analyses_clear (fit.items[i].axes);
      for (int k = 0; k < 2; k++)
        g_array_unref (fit.items[i].cases[k].options);
    }
  g_ptr_array_unref (fit.families);
  g_free (fit.items);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fit", run);
  return g_test_run ();
}
