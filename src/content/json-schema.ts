import { z } from 'zod';
import type { Language, Text } from '../text/language.ts';
import type { Annotation } from './annotations.ts';
import { headSchema } from './layers.ts';
import type { PackFormat } from './pack.ts';
import { isData, type Data } from './source.ts';

const KEYS: Readonly<Record<string, Text>> = {
  format: { en: 'The version of the pack format.', fr: 'La version du format des paquets.' },
  system: {
    en: 'The system’s id, for a pack that extends nothing.',
    fr: 'L’identifiant du système, pour un paquet qui n’en étend aucun.',
  },
  extends: {
    en: 'The pack that this one changes: a system’s id, or a path.',
    fr: 'Le paquet que celui-ci modifie : l’identifiant d’un système, ou un chemin.',
  },
  include: {
    en: 'More files of this pack: YAML, CSV or XLSX.',
    fr: 'D’autres fichiers de ce paquet : YAML, CSV ou XLSX.',
  },
  houseRules: { en: 'Files to offer as house rules.', fr: 'Des fichiers à proposer comme règles maison.' },
  version: {
    en: 'Your own version mark, stamped on what is printed.',
    fr: 'Votre propre numéro de version, porté sur ce qui est imprimé.',
  },
  settings: { en: 'Numbers and rulings to change.', fr: 'Les nombres et les arbitrages à changer.' },
  scenarios: { en: 'Battles, by id.', fr: 'Les batailles, par identifiant.' },
};

function converted(schema: z.ZodType, language: Language): Data {
  const json: Data = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      const node: Data = jsonSchema;
      const { writtenAs, meaning, choices, usual } = (node.annotation ?? {}) as Annotation;
      delete node.annotation;
      if (writtenAs) {
        for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
        Object.assign(node, converted(writtenAs(), language));
      }
      if (meaning) node.description = meaning[language];
      if (usual !== undefined) node.default = usual;
      if (choices) node.enumDescriptions = Object.values(choices()).map((text) => text[language]);
    },
  });
  delete json.$schema;
  return json;
}

/** A pack says only what it changes: outside a list, which is replaced whole, any key may be absent, or `null` to remove it. */
function asChanges(node: unknown): void {
  if (!isData(node)) return;
  delete node.required;
  if (typeof node.type === 'string') node.type = [node.type, 'null'];
  if (Array.isArray(node.enum)) node.enum.push(null);
  const parts = [
    ...Object.values(isData(node.properties) ? node.properties : {}),
    ...[node.anyOf, node.oneOf].flat(),
    node.additionalProperties,
  ];
  for (const part of parts) asChanges(part);
  // Once no key is required, a value may fit more than one.
  if (node.oneOf) [node.anyOf, node.oneOf] = [node.oneOf, undefined];
}

/** For editors, which complete and check a pack as it is typed. `sandtable check` has the last word. */
export function jsonSchemaOf(format: PackFormat, language: Language): Data {
  const own = converted(format.schema, language);
  const properties = {
    ...(converted(headSchema, language).properties as Data),
    ...(own.properties as Data),
  } as Record<string, Data>;
  for (const [key, property] of Object.entries(properties)) {
    asChanges(property);
    const meaning = format.sheets?.[key]?.name ?? KEYS[key];
    if (meaning) property.description = meaning[language];
  }
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...own,
    required: undefined,
    properties,
  };
  return JSON.parse(JSON.stringify(schema)) as Data;
}
