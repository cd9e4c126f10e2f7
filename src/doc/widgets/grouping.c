#include "doc/widgets/grouping.h"

#include "doc/widgets/looks.h"
#include "doc/widgets/words.h"

/* A name with more words is no widget's, and borrowing tries each of them. */
#define MAX_WORDS 12

typedef struct
{
  const NfSliceEntry *slice;
  NfWords words;
  NfSize size;
} Member;

/* The slices whose names differ only in their roles. */
typedef struct
{
  char *scope;
  GArray *members;
  guint roles;
} Group;

typedef struct
{
  const Group *group;
  NfWidgetKind kind;
  const Member *parts[NF_PART_COUNT];
} Match;

static const Member *
get_member (const Group *group, guint index)
{
  return &g_array_index (group->members, Member, index);
}

static void
clear_member (gpointer member)
{
  nf_words_clear (&((Member *) member)->words);
}

static void
free_group (gpointer data)
{
  Group *group = data;

  g_free (group->scope);
  g_array_unref (group->members);
  g_free (group);
}

/* The key of the group with these words, less the one at `skipped`, if that is not -1. */
static GString *
make_key (const char *scope, const NfWords *words, int skipped, gboolean is_vertical)
{
  GString *key = g_string_append_c (g_string_new (scope), is_vertical ? '|' : '-');

  for (guint i = 0; i < words->words->len; i++)
    if ((int) i != skipped)
      g_string_append_c (g_string_append (key, words->words->pdata[i]), ' ');
  return key;
}

/* Files in two folders may have one name, and the folder may name the widget: button/hover.png. */
static NfWords
read_name (const NfSliceEntry *slice, char **scope)
{
  const NfImageSource *file = nf_image_source_get_base (slice->source);
  const gboolean is_file = file->path != NULL && nf_slice_entry_is_whole (slice) &&
                           g_str_has_prefix (slice->name, file->name);
  NfWords words = nf_words_parse (is_file ? file->name : slice->name);

  *scope = is_file ? g_path_get_dirname (file->path) : g_strdup ("");
  if (is_file && words.words->len == 0)
    {
      g_autofree char *folder = g_filename_display_basename (*scope);
      g_autofree char *longer = g_strjoin ("-", folder, file->name, NULL);

      nf_words_clear (&words);
      words = nf_words_parse (longer);
    }
  return words;
}

static void
add_slice (GHashTable *by_key, GPtrArray *groups, const NfSliceEntry *slice, NfImageCache *cache)
{
  g_autofree char *scope = NULL;
  g_autoptr (NfImage) image = nf_image_cache_peek (cache, slice->source, NULL);
  const NfRect rect = nf_slice_entry_settings (slice, image).rect;
  Member member = { slice, read_name (slice, &scope), { rect.w, rect.h } };
  g_autoptr (GString) key = make_key (scope, &member.words, -1, member.words.is_vertical);
  Group *group = g_hash_table_lookup (by_key, key->str);

  if (group == NULL)
    {
      group = g_new (Group, 1);
      *group = (Group){ g_steal_pointer (&scope), g_array_new (FALSE, FALSE, sizeof (Member)) };
      g_array_set_clear_func (group->members, clear_member);
      g_hash_table_insert (by_key, g_strdup (key->str), group);
      g_ptr_array_add (groups, group);
    }
  /* “spinner-down-pressed” does not make “spinner-down” a state. */
  if ((member.words.roles & (member.words.roles - 1)) == 0)
    group->roles |= member.words.roles;
  g_array_append_val (group->members, member);
}

static gboolean
is_alike (const Group *group)
{
  const NfSize first = get_member (group, 0)->size;

  for (guint i = 1; i < group->members->len; i++)
    if (get_member (group, i)->size.w != first.w ||
        4 * ABS (get_member (group, i)->size.h - first.h) > first.h)
      return FALSE;
  return TRUE;
}

/* A name with no role takes the first required part that is left. */
static Match
match_group (const Group *group, NfWidgetKind kind)
{
  Match match = { group, kind };
  const Member *bare = NULL;
  int ranks[NF_PART_COUNT] = { 0 };

  for (guint i = 0; i < group->members->len; i++)
    {
      const Member *member = get_member (group, i);
      int rank;
      const NfWidgetPart part = nf_words_find_part (&member->words, kind, &rank);

      if (nf_words_are_bare (&member->words, kind) &&
          (bare == NULL || bare->words.roles > member->words.roles))
        bare = member;
      if (part != NF_PART_COUNT && (match.parts[part] == NULL || rank < ranks[part]))
        {
          match.parts[part] = member;
          ranks[part] = rank;
        }
    }
  NF_FOR_PARTS (part, nf_widget_required_parts (kind))
    if (match.parts[part] == NULL)
      match.parts[part] = g_steal_pointer (&bare);
  return match;
}

static void
borrow (Match *match, GHashTable *by_key, int skipped, gboolean is_vertical, NfPartSet parts)
{
  g_autoptr (GString) key =
    make_key (match->group->scope, &get_member (match->group, 0)->words, skipped, is_vertical);
  const Group *other = g_hash_table_lookup (by_key, key->str);
  const Match lender = other != NULL ? match_group (other, match->kind) : (Match){ 0 };

  NF_FOR_PARTS (part, parts)
    if (match->parts[part] == NULL)
      match->parts[part] = lender.parts[part];
}

/* “bar-fill-red” runs in “bar-bg”, and “slider-knob” on “slider-vertical”. */
static void
borrow_shared_parts (Match *match, GHashTable *by_key)
{
  const NfWords *words = &get_member (match->group, 0)->words;
  const gboolean moves = match->parts[NF_PART_FILL] != NULL || match->parts[NF_PART_KNOB] != NULL;

  if (match->kind == NF_WIDGET_SLIDER && words->is_vertical && match->parts[NF_PART_KNOB] == NULL)
    borrow (match, by_key, -1, FALSE, nf_widget_kind_get_states (match->kind));
  for (int i = (int) words->words->len - 1; moves && i >= 0; i--)
    borrow (match, by_key, i, words->is_vertical, NF_PART (TRACK));
}

static gboolean
is_direction_pad (const Group *group, GHashTable *by_key)
{
  g_autoptr (GString) key = make_key (group->scope, &get_member (group, 0)->words, -1, FALSE);

  for (guint i = 0; i < group->members->len; i++)
    if (nf_words_name_direction (&get_member (group, i)->words))
      return TRUE;
  return nf_roles_have_up (group->roles) &&
         g_hash_table_contains (by_key, g_string_append (key, "left ")->str);
}

static guint
count_parts (const Match *match)
{
  guint count = 0;

  NF_FOR_PARTS (part, nf_widget_parts (match->kind))
    {
      if (match->parts[part] == NULL && (nf_widget_required_parts (match->kind) & 1U << part))
        return 0;
      count += match->parts[part] != NULL;
    }
  return count;
}

static gboolean
is_long (NfSize size)
{
  return 2 * MAX (size.w, size.h) >= 3 * MIN (size.w, size.h);
}

/* A match with no parts means that the group is no widget. */
static Match
find_match (const Group *group, GHashTable *by_key)
{
  const NfWords *words = &get_member (group, 0)->words;
  const NfWidgetKind kind =
    words->kind != NF_NO_KIND
      ? words->kind
      : nf_roles_find_kind (group->roles, is_alike (group), is_long (get_member (group, 0)->size));
  const Match none = { group, NF_WIDGET_PANEL };
  Match match;

  if (kind == NF_NO_KIND || words->is_other || *words->stem == '\0' ||
      words->words->len > MAX_WORDS ||
      (kind == NF_WIDGET_BUTTON && is_direction_pad (group, by_key)))
    return none;
  match = match_group (group, kind);
  borrow_shared_parts (&match, by_key);
  return words->kind != NF_NO_KIND || count_parts (&match) > 1 ? match : none;
}

static NfWidgetEntry *
new_widget (const Match *match)
{
  const NfWords *words = &get_member (match->group, 0)->words;
  const Member *track = match->parts[NF_PART_TRACK];
  NfWidgetEntry *widget = nf_widget_entry_new (words->stem, match->kind);

  widget->inferred = TRUE;
  widget->vertical =
    track != NULL &&
    (words->is_vertical || (!track->words.is_horizontal && nf_track_looks_upright (track->size)));
  NF_FOR_PARTS (part, nf_widget_parts (match->kind))
    widget->parts[part] = match->parts[part] != NULL ? match->parts[part]->slice->id : 0;
  return widget;
}

/* The first of a kind is the engine's default, so “button” goes before “button-red” and “ok”. */
static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const Match *first = a, *second = b;
  const NfWords *one = &get_member (first->group, 0)->words;
  const NfWords *other = &get_member (second->group, 0)->words;

  if (first->kind != second->kind)
    return (int) first->kind - (int) second->kind;
  if (one->kind != other->kind)
    return (int) one->kind - (int) other->kind;
  if (one->words->len != other->words->len)
    return (int) one->words->len - (int) other->words->len;
  return (int) count_parts (second) - (int) count_parts (first);
}

GPtrArray *
nf_group_by_names (const GPtrArray *slices, NfImageCache *cache)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (free_group);
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));
  GPtrArray *widgets = nf_widgets_new ();
  guint kinds_with_states = 0;

  for (guint i = 0; i < slices->len; i++)
    add_slice (by_key, groups, slices->pdata[i], cache);
  for (guint i = 0; i < groups->len; i++)
    {
      const Match match = find_match (groups->pdata[i], by_key);

      if (count_parts (&match) > 0)
        g_array_append_val (matches, match);
      kinds_with_states |= (guint) (count_parts (&match) > 1) << match.kind;
    }
  g_array_sort (matches, compare_matches);
  for (guint i = 0; kinds_with_states != 0 && i < matches->len; i++)
    {
      const Match *match = &g_array_index (matches, Match, i);
      const Member *face = match->parts[NF_PART_NORMAL];

      if (count_parts (match) > 1 ||
          (face != NULL && !face->slice->plain && !(kinds_with_states & 1U << match->kind)))
        g_ptr_array_add (widgets, new_widget (match));
    }
  return widgets;
}
