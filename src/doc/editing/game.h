/* Guesses which engine a project is for, and where its exports belong. These read a few files. */

#pragma once

#include "doc/model/project.h"

/* The id of a target, or NULL. It goes by the project's exports, or else by the game that the
 * project lies in and the files that its slices came from. */
const char *nf_guess_target (const NfProject *project);

/* A folder for a first export to `target`: where the slices came from, inside the game, or beside
 * the art. NULL where the project has no file. */
char *nf_suggest_folder (const NfProject *project, const char *target);
