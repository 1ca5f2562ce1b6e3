import { serve } from 'sandtable/node';

export interface Usage {
  peakMegabytes: number;
  cpuMilliseconds: number;
}

const server = await serve({ port: 0, data: process.argv[2]! });
process.send!(server.url);
process.on('message', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  process.send!({
    peakMegabytes: (maxRSS * 1024) / 1e6,
    cpuMilliseconds: (userCPUTime + systemCPUTime) / 1000,
  } satisfies Usage);
});
process.on('disconnect', () => void server.close());
