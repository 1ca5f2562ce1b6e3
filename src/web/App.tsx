import { lazy, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { Boundary } from './frame/Boundary.tsx';
import { Waiting } from './frame/Page.tsx';
import { preferences } from './frame/preferences.ts';
import { useRoute, type Route } from './frame/route.ts';
import { useStore } from './frame/store.ts';
import { GalleryPage } from './gallery/GalleryPage.tsx';
import { OwnSetup } from './own-screen/OwnSetup.tsx';
import { breakdown } from './worker/connect.ts';

const SetupPage = lazy(async () => ({ default: (await import('./setup/SetupPage.tsx')).SetupPage }));
const BattlePage = lazy(async () => ({ default: (await import('./battle/BattlePage.tsx')).BattlePage }));
const OnlinePage = lazy(async () => ({ default: (await import('./online/OnlinePage.tsx')).OnlinePage }));
const InvitePage = lazy(async () => ({ default: (await import('./online/InvitePage.tsx')).InvitePage }));
const ReplayPage = lazy(async () => ({ default: (await import('./replay/ReplayPage.tsx')).ReplayPage }));
const RulesPage = lazy(async () => ({ default: (await import('./rules/RulesPage.tsx')).RulesPage }));
const OddsPage = lazy(async () => ({ default: (await import('./odds/OddsPage.tsx')).OddsPage }));
const WorkshopPage = lazy(async () => ({
  default: (await import('./workshop/WorkshopPage.tsx')).WorkshopPage,
}));
const PrintPage = lazy(async () => ({ default: (await import('./print/PrintPage.tsx')).PrintPage }));
const PlaytestPage = lazy(async () => ({
  default: (await import('./playtest/PlaytestPage.tsx')).PlaytestPage,
}));
const DisplayPage = lazy(async () => ({
  default: (await import('./own-screen/DisplayPage.tsx')).DisplayPage,
}));

function pageFor({ page, subject, detail }: Route): ReactNode {
  if (page === 'rules') return <RulesPage system={subject} anchor={detail} />;
  if (page === 'workshop') return <WorkshopPage />;
  if (page === 'print') return <PrintPage />;
  if (page === 'playtest') return <PlaytestPage />;
  if (page === 'odds') return <OddsPage />;
  if (subject === undefined) return <GalleryPage />;
  if (page === 'new') {
    return (
      <OwnSetup pack={subject} scenario={detail}>
        <SetupPage system={subject} scenario={detail} />
      </OwnSetup>
    );
  }
  if (page === 'display') return <DisplayPage id={subject} />;
  if (page === 'battle') return <BattlePage id={subject} />;
  if (page === 'online') return <OnlinePage id={subject} token={detail ?? ''} />;
  if (page === 'invite') return <InvitePage id={subject} token={detail ?? ''} />;
  if (page === 'replay') return <ReplayPage id={subject} stop={Number(detail) || 0} />;
  return <GalleryPage />;
}

export function App(): ReactNode {
  const route = useRoute();
  const problems = useStore(breakdown);
  const { language, theme } = useStore(preferences);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  if (problems) return <Waiting problems={problems} />;
  return (
    <Boundary key={`${route.page}/${route.subject}`}>
      <Suspense fallback={<Waiting />}>{pageFor(route)}</Suspense>
    </Boundary>
  );
}
