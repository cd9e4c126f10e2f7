/* Where a widget's slices go: the rules by example, and what holds for any ints. */

#include <limits.h>
#include <math.h>

#include "support/support.h"

#define WILD_CASES 40000

static const NfSlice box = { .rect = { 0, 0, 12, 12 }, .border = { 3, 3, 3, 3 } };
static const NfSlice sunk = { .rect = { 0, 0, 12, 10 },
                              .border = { 3, 3, 3, 1 },
                              .outset = { 0, -2, 0, 0 } };
static const NfSlice groove = { .rect = { 0, 0, 10, 6 }, .border = { 2, 1, 2, 1 } };
static const NfSlice paint = { .rect = { 0, 0, 4, 4 }, .border = { 1, 1, 1, 1 } };
static const NfSlice knob = { .rect = { 0, 0, 8, 11 } };

/* It has every part of its kind, and a label's red is the number of the part. */
static NfWidget
make_widget (NfWidgetKind kind, const NfSlice *slice)
{
  NfWidget widget = { kind };

  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    {
      widget.parts[part] = nf_widget_parts (kind) & 1U << part ? slice : NULL;
      widget.text[part].r = part;
    }
  return widget;
}

static NfWidget
make_range (NfWidgetKind kind, bool vertical, const NfSlice *handle)
{
  return (NfWidget){
    kind, vertical, { [NF_PART_TRACK] = &groove, [NF_PART_FILL] = &paint, [NF_PART_KNOB] = handle }
  };
}

static NfWidgetLayout
lay_out (const NfWidget *widget, int width, int height, NfWidgetState state)
{
  return nf_widget_layout (widget, (NfRect){ 10, 20, width, height }, 1, state);
}

static NfWidgetLayout
at_value (const NfWidget *widget, int width, int height, float value)
{
  return lay_out (widget, width, height, (NfWidgetState){ .value = value });
}

#define assert_layer(layout, index, wanted, ...)            \
  G_STMT_START                                              \
  {                                                         \
    const NfWidgetLayout found = (layout);                  \
    g_assert_cmpint (found.count, >, index);                \
    g_assert_cmpint (found.layers[index].part, ==, wanted); \
    assert_ints (found.layers[index].target, __VA_ARGS__);  \
  }                                                         \
  G_STMT_END

#define assert_least(widget, width, height, scale, ...)                                 \
  G_STMT_START                                                                          \
  {                                                                                     \
    const NfSize least = nf_widget_min_size (widget, (NfSize){ width, height }, scale); \
    assert_ints (least, __VA_ARGS__);                                                   \
  }                                                                                     \
  G_STMT_END

static void
test_states (void)
{
  static const struct
  {
    NfWidgetKind kind;
    NfWidgetState state;
    NfWidgetPart shown;
  } cases[] = {
    { NF_WIDGET_PANEL, { .hovered = true, .disabled = true }, NF_PART_NORMAL },
    { NF_WIDGET_BUTTON, { .selected = true }, NF_PART_NORMAL },
    { NF_WIDGET_BUTTON, { .hovered = true }, NF_PART_HOVER },
    { NF_WIDGET_BUTTON, { .hovered = true, .pressed = true }, NF_PART_PRESSED },
    { NF_WIDGET_BUTTON, { .pressed = true, .focused = true, .disabled = true }, NF_PART_DISABLED },
    { NF_WIDGET_BUTTON, { .hovered = true, .focused = true }, NF_PART_FOCUS },
    { NF_WIDGET_FIELD, { .hovered = true, .pressed = true }, NF_PART_NORMAL },
    { NF_WIDGET_TAB, { .pressed = true }, NF_PART_HOVER },
    { NF_WIDGET_TAB, { .hovered = true, .selected = true }, NF_PART_SELECTED },
    { NF_WIDGET_TAB, { .disabled = true, .selected = true }, NF_PART_DISABLED },
    { NF_WIDGET_SLIDER, { .pressed = true }, NF_PART_HOVER },
    { NF_WIDGET_SLIDER, { .hovered = true, .disabled = true }, NF_PART_KNOB },
    { NF_WIDGET_SCROLLBAR, { .pressed = true }, NF_PART_PRESSED },
    { NF_WIDGET_CHECKBOX, { .hovered = true }, NF_PART_OFF },
    { NF_WIDGET_CHECKBOX, { .disabled = true, .selected = true }, NF_PART_ON },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfWidget widget = make_widget (cases[i].kind, &box);
      const NfWidgetLayout layout = lay_out (&widget, 60, 20, cases[i].state);

      g_assert_cmpint (layout.layers[layout.count - 1].part, ==, cases[i].shown);
    }
}

static void
test_missing_parts (void)
{
  const NfWidgetState busy = { .pressed = true, .focused = true };
  NfWidget button = make_widget (NF_WIDGET_BUTTON, &box);
  const NfWidget scrollbar = make_range (NF_WIDGET_SCROLLBAR, false, &box);

  button.parts[NF_PART_PRESSED] = button.parts[NF_PART_FOCUS] = NULL;
  assert_layer (lay_out (&button, 60, 20, busy), 0, NF_PART_NORMAL, 10, 20, 60, 20);
  g_assert_cmpint (lay_out (&button, 60, 20, busy).count, ==, 1);
  g_assert_cmpint (lay_out (&button, 60, 20, busy).text.r, ==, NF_PART_PRESSED);
  g_assert_cmpint (nf_widget_shown_part (&scrollbar, NF_PART_HOVER), ==, NF_PART_KNOB);
  g_assert_cmpint (nf_widget_shown_part (&scrollbar, NF_PART_FILL), ==, NF_PART_COUNT);

  button.parts[NF_PART_NORMAL] = NULL;
  g_assert_cmpint (lay_out (&button, 60, 20, (NfWidgetState){ .hovered = true }).count, ==, 0);
  g_assert_cmpint (lay_out (NULL, 60, 20, busy).count, ==, 0);
  assert_least (&button, 5, 5, 1, 0, 0);
}

static void
test_button (void)
{
  const NfWidget button = { NF_WIDGET_BUTTON,
                            .parts = { [NF_PART_NORMAL] = &box, [NF_PART_PRESSED] = &sunk } };
  const NfWidgetLayout up = lay_out (&button, 60, 20, (NfWidgetState){ 0 });
  const NfWidgetLayout down = lay_out (&button, 60, 20, (NfWidgetState){ .pressed = true });

  assert_ints (up.content, 13, 23, 54, 14);
  assert_ints (down.content, 13, 25, 54, 14);
  assert_least (&button, 0, 0, 1, 6, 6);
  assert_least (&button, 30, 8, 2, 42, 20);
}

static void
test_bar (void)
{
  const NfWidget bar = make_range (NF_WIDGET_BAR, false, NULL);
  const NfWidget upright = make_range (NF_WIDGET_BAR, true, NULL);

  assert_layer (at_value (&bar, 104, 10, 0.25F), 0, NF_PART_TRACK, 10, 20, 104, 10);
  assert_layer (at_value (&bar, 104, 10, 0.25F), 1, NF_PART_FILL, 12, 21, 25, 8);
  assert_layer (at_value (&bar, 9, 10, 0.5F), 1, NF_PART_FILL, 12, 21, 3, 8);
  assert_layer (at_value (&bar, 104, 10, 7), 1, NF_PART_FILL, 12, 21, 100, 8);
  assert_layer (at_value (&upright, 10, 102, 0.25F), 1, NF_PART_FILL, 12, 96, 6, 25);
  g_assert_cmpint (at_value (&bar, 104, 10, 0).count, ==, 1);
  g_assert_cmpint (at_value (&bar, 104, 10, -1).count, ==, 1);
  g_assert_cmpint (at_value (&bar, 104, 10, NAN).count, ==, 1);
  assert_least (&bar, 0, 0, 1, 6, 4);
}

static void
test_slider (void)
{
  const NfWidget slider = make_range (NF_WIDGET_SLIDER, false, &knob);
  const NfWidget upright = make_range (NF_WIDGET_SLIDER, true, &knob);

  assert_layer (at_value (&slider, 108, 20, 0.25F), 0, NF_PART_TRACK, 10, 27, 108, 6);
  assert_layer (at_value (&slider, 108, 20, 0.25F), 1, NF_PART_FILL, 12, 28, 26, 4);
  assert_layer (at_value (&slider, 108, 20, 0.25F), 2, NF_PART_KNOB, 35, 24, 8, 11);
  assert_layer (at_value (&slider, 108, 8, 1), 2, NF_PART_KNOB, 110, 18, 8, 11);
  assert_layer (at_value (&upright, 20, 111, 0), 1, NF_PART_KNOB, 16, 120, 8, 11);
  assert_least (&slider, 0, 0, 2, 16, 22);
}

static void
test_scrollbar (void)
{
  const NfWidget across = make_range (NF_WIDGET_SCROLLBAR, false, &box);
  const NfWidget upright = make_range (NF_WIDGET_SCROLLBAR, true, &box);

  assert_layer (lay_out (&across, 104, 9, (NfWidgetState){ 1, 0.25F }), 1, NF_PART_KNOB, 87, 20, 25,
                9);
  assert_layer (lay_out (&across, 104, 9, (NfWidgetState){ 0, 0 }), 1, NF_PART_KNOB, 12, 20, 6, 9);
  assert_layer (lay_out (&across, 8, 9, (NfWidgetState){ 1, 0 }), 1, NF_PART_KNOB, 12, 20, 4, 9);
  assert_layer (lay_out (&upright, 9, 102, (NfWidgetState){ 0, 0.5F }), 1, NF_PART_KNOB, 10, 21, 9,
                50);
  assert_least (&across, 0, 0, 1, 10, 6);
  assert_least (&upright, 0, 0, 1, 6, 8);
}

static void
test_checkbox (void)
{
  const NfWidget checkbox = { NF_WIDGET_CHECKBOX,
                              .parts = { [NF_PART_OFF] = &knob, [NF_PART_ON] = &box } };
  const NfWidgetLayout off = lay_out (&checkbox, 60, 20, (NfWidgetState){ 0 });
  const NfWidgetLayout on = lay_out (&checkbox, 60, 20, (NfWidgetState){ .selected = true });

  assert_layer (off, 0, NF_PART_OFF, 10, 24, 8, 11);
  assert_layer (on, 0, NF_PART_ON, 10, 24, 12, 12);
  assert_ints (off.content, 25, 20, 45, 20);
  assert_ints (on.content, 25, 20, 45, 20);
  assert_least (&checkbox, 0, 0, 1, 12, 12);
  assert_least (&checkbox, 30, 14, 1, 45, 14);
}

/* The middle of the knob, or the end of the fill, comes to the pixel that gave the value. */
static void
test_value_at (void)
{
  const NfRect target = { 10, 20, 70, 70 };

  for (int i = 0; i < 6; i++)
    {
      const NfWidget widget = make_range (NF_WIDGET_BAR + i / 2, i % 2, &knob);
      const bool runs_up = widget.vertical && widget.kind != NF_WIDGET_SCROLLBAR;

      g_assert_cmpfloat (nf_widget_value_at (&widget, target, 1, 0.25F, INT_MIN, INT_MIN), ==,
                         runs_up);
      g_assert_cmpfloat (nf_widget_value_at (&widget, target, 1, 0.25F, INT_MAX, INT_MAX), ==,
                         !runs_up);
      for (int at = 35; at < 65; at++)
        {
          const float value = nf_widget_value_at (&widget, target, 1, 0.25F, at, at);
          const NfWidgetLayout layout =
            nf_widget_layout (&widget, target, 1, (NfWidgetState){ value, 0.25F });
          const NfRect top = layout.layers[layout.count - 1].target;

          if (widget.kind == NF_WIDGET_BAR)
            g_assert_cmpint (widget.vertical ? top.y : top.x + top.w, ==, at);
          else
            g_assert_cmpint (widget.vertical ? top.y + top.h / 2 : top.x + top.w / 2, ==, at);
        }
    }
}

/* Small, unless the case is wild. */
static int
pick_int (GRand *random, bool is_wild, int low, int high)
{
  const int near = g_rand_int_range (random, 0, 3);
  const int wild[] = { INT_MAX - near, INT_MIN + near, INT_MAX / 2 + near,
                       (int) g_rand_int (random) };

  return is_wild && g_rand_int_range (random, 0, 6) == 0 ? wild[g_rand_int_range (random, 0, 4)]
                                                         : g_rand_int_range (random, low, high);
}

static NfInsets
pick_insets (GRand *random, bool is_wild, int low, int high)
{
  int sides[4];

  for (int i = 0; i < 4; i++)
    sides[i] = pick_int (random, is_wild, low, high);
  return (NfInsets){ sides[0], sides[1], sides[2], sides[3] };
}

static NfRect
pick_rect (GRand *random, bool is_wild, int low, int high)
{
  const NfInsets numbers = pick_insets (random, is_wild, low, high);

  return (NfRect){ numbers.left, numbers.top, numbers.right, numbers.bottom };
}

static float
pick_float (GRand *random, bool is_wild)
{
  static const float values[] = {
    0, 0.25F, 0.5F, 1, 2, 3, 64, 65, -1, 1e-30F, 1e30F, INFINITY, NAN
  };

  return values[g_rand_int_range (random, 0, is_wild ? G_N_ELEMENTS (values) : 6)];
}

typedef struct
{
  NfSlice slices[NF_PART_COUNT];
  NfWidget widget;
  NfRect target;
  float scale;
  NfWidgetState state;
} Case;

static void
pick_case (Case *self, GRand *random, bool is_wild)
{
  const guint32 bits = g_rand_int (random);

  self->widget = (NfWidget){ pick_int (random, is_wild, 0, NF_WIDGET_KIND_COUNT), bits & 32 };
  for (int part = 0; part < NF_PART_COUNT; part++)
    {
      NfSlice *slice = &self->slices[part];
      const bool is_required = nf_widget_required_parts (self->widget.kind) & 1U << part;

      *slice =
        (NfSlice){ pick_rect (random, is_wild && bits & 64, 8, 20), .has_padding = bits & 128 };
      slice->border = pick_insets (random, is_wild && bits & 256, 0, 5);
      slice->padding = pick_insets (random, is_wild && bits & 512, 0, 9);
      slice->outset = pick_insets (random, is_wild, -2, 3);
      self->widget.parts[part] =
        (is_required && !is_wild) || g_rand_int_range (random, 0, 8) > 0 ? slice : NULL;
    }
  self->target = pick_rect (random, is_wild, 0, 90);
  self->scale = pick_float (random, is_wild);
  self->state = (NfWidgetState){ 0, 0, bits & 1, bits & 2, bits & 4, bits & 8, bits & 16 };
  self->state.value = pick_float (random, is_wild);
  self->state.page = pick_float (random, is_wild);
}

static void
test_wild (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int layers = 0;

  for (int i = 0; i < WILD_CASES; i++)
    {
      const NfRect any = pick_rect (random, true, 0, 90);
      Case c;

      pick_case (&c, random, true);

      const NfWidgetLayout layout = nf_widget_layout (&c.widget, c.target, c.scale, c.state);
      const NfSize least = nf_widget_min_size (&c.widget, (NfSize){ any.w, any.h }, c.scale);
      const float value =
        nf_widget_value_at (&c.widget, c.target, c.scale, c.state.page, any.x, any.y);

      g_assert_true (layout.content.w >= 0 && layout.content.h >= 0 && least.w >= 0 &&
                     least.h >= 0);
      g_assert_true (value >= 0 && value <= 1);
      g_assert_cmpuint (layout.count, <=, G_N_ELEMENTS (layout.layers));
      for (const NfLayer *layer = layout.layers; layer < layout.layers + layout.count; layer++)
        {
          g_assert_cmpint (nf_widget_shown_part (&c.widget, layer->part), ==, layer->part);
          g_assert_true (layer->target.w > 0 && layer->target.h > 0);
        }
      layers += layout.count;
    }
  g_assert_cmpint (layers, >, WILD_CASES / 2);
}

/* At its least size no border is cut, and a label has its room. */
static void
test_least_size_is_enough (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const NfSize label = { 17, 5 };

  for (int i = 0; i < WILD_CASES / 4; i++)
    {
      Case c;

      pick_case (&c, random, false);
      c.state.value = c.state.page = 1;

      const NfSize size = nf_widget_min_size (&c.widget, label, c.scale);
      const NfWidgetLayout layout =
        nf_widget_layout (&c.widget, (NfRect){ 0, 0, size.w, size.h }, c.scale, c.state);
      const bool is_slider = c.widget.kind == NF_WIDGET_SLIDER;

      g_assert_true (is_slider || (layout.content.w >= label.w && layout.content.h >= label.h));
      for (const NfLayer *layer = layout.layers; layer < layout.layers + layout.count; layer++)
        {
          const NfSize least = nf_min_size (c.widget.parts[layer->part], c.scale);

          /* A slider's fill is as thick as its track lets it be. */
          if (is_slider && layer->part == NF_PART_FILL)
            continue;
          if (layer->target.w < least.w || layer->target.h < least.h)
            g_error ("case %d: part %d of kind %d is cut", i, layer->part, c.widget.kind);
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/widget/states", test_states);
  g_test_add_func ("/widget/missing-parts", test_missing_parts);
  g_test_add_func ("/widget/button", test_button);
  g_test_add_func ("/widget/bar", test_bar);
  g_test_add_func ("/widget/slider", test_slider);
  g_test_add_func ("/widget/scrollbar", test_scrollbar);
  g_test_add_func ("/widget/checkbox", test_checkbox);
  g_test_add_func ("/widget/value-at", test_value_at);
  g_test_add_func ("/widget/wild", test_wild);
  g_test_add_func ("/widget/least-size-is-enough", test_least_size_is_enough);
  return g_test_run ();
}
