const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const COUNTER_STEPS = 0x1000;

export function isRunId(text: string): boolean {
  return UUID.test(text);
}

/** Makes version 7 UUIDs. They sort by time, so the newest runs are found without opening the others. */
export function runIdMaker(): (now: number) => string {
  let [time, counter] = [0, 0];
  return (now) => {
    if (now > time) [time, counter] = [now, 0];
    else if (++counter === COUNTER_STEPS) [time, counter] = [time + 1, 0];
    const stamp = time.toString(16).padStart(12, "0");
    const sequence = counter.toString(16).padStart(3, "0");
    return `${stamp.slice(0, 8)}-${stamp.slice(8)}-7${sequence}${crypto.randomUUID().slice(18)}`;
  };
}
