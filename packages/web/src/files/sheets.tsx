// biome-ignore-all lint/suspicious/noArrayIndexKey: rows and cells have no identity but their place
import { useState } from 'react';
import { Segments } from '../ui/choices.tsx';

const NUMBER = /^[-+(]?[$€£]?[\d., ]+[%)]?$/;

export function Sheets({ sheets }: { sheets: { name: string; rows: string[][] }[] }) {
  const [shown, setShown] = useState(0);
  const rows = sheets[shown]?.rows ?? [];
  return (
    <>
      {sheets.length > 1 && (
        <Segments
          label="Sheet"
          className="m-3"
          value={shown}
          options={sheets.map(({ name }, value) => ({ value, label: name }))}
          onChange={setShown}
        />
      )}
      <table className="w-max min-w-full text-sm tabular-nums">
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row} className="border-b first:bg-wash first:font-medium">
              <th scope="row" className="w-px bg-wash px-3 text-right font-normal text-muted">
                {row + 1}
              </th>
              {cells.map((cell, column) => (
                <td
                  key={column}
                  className="wrap-anywhere max-w-md border-l px-3 py-1.5"
                  style={{
                    textAlign: NUMBER.test(row === 0 ? (rows[1]?.[column] ?? cell) : cell)
                      ? 'right'
                      : undefined,
                  }}
                >
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
