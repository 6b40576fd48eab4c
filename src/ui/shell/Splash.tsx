import { Button } from '../kit/Button';
import emblem from './emblem.svg';
import styles from './Splash.module.css';

/** The whole page, while the tree loads or when nothing else can be shown. */
export function Splash({ error, crashed }: { error: string | null; crashed?: boolean }) {
  return (
    <main className={styles.splash} aria-busy={!error}>
      <img src={emblem} alt="" width={56} height={56} />
      <h1>{!error ? 'PoE2 Planner' : crashed ? 'The planner has stopped' : 'The game data did not load'}</h1>
      <p role={error ? 'alert' : 'status'}>{error ?? 'Loading the passive tree…'}</p>
      {error && (
        <>
          <p>
            {crashed ? (
              'Your saved builds are safe.'
            ) : (
              <>
                Check your connection. If you host this site, run <code>npm run build</code> and publish all
                of <code>dist</code>.
              </>
            )}
          </p>
          <Button tone="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        </>
      )}
    </main>
  );
}
