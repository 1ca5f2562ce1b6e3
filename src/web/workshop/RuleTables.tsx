import type { ReactNode } from 'react';
import { NumberBox } from './fields/TextBox.tsx';
import { useShop, useWorkshopWords } from './shop.ts';

/** The tables of numbers that belong to a rule. */
export function RuleTables({ rule }: { rule: string }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const tables = system.editing?.ruleTables?.(reading.pack).filter((table) => table.rule === rule) ?? [];
  return tables.map(({ name, headings, rows }) => (
    <div className="rule-table" key={name.en}>
      <table>
        <caption>{words.read(name)}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading.en} scope="col">
                {words.read(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name.en}>
              <th scope="row">{words.read(row.name)}</th>
              {row.cells.map((cell, place) => (
                <td key={place}>
                  {cell.map((number) => (
                    <NumberBox
                      key={number.name.en}
                      label={words.read(number.name)}
                      value={number.value}
                      least={number.least}
                      most={number.most}
                      onChange={(value) => bench.edit(number.set(value))}
                    />
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  ));
}
