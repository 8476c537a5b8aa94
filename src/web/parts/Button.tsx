import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './Button.module.css';
import { classes } from './classes.ts';

interface Look {
  /** `primary` is the one thing to do next. */
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly large?: boolean;
  readonly className?: string;
}

function classesFor({ look = 'plain', large, className }: Look): string {
  return classes(styles.button, styles[look], large && styles.large, className);
}

export function Button({
  look,
  large,
  className,
  ...rest
}: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={classesFor({ look, large, className })} {...rest} />;
}

interface LinkButtonProps extends Look {
  readonly to: string;
  readonly children: ReactNode;
  readonly 'aria-label'?: string;
  readonly onClick?: () => void;
}

export function LinkButton({ look, large, className, ...rest }: LinkButtonProps): ReactNode {
  return <Link className={classesFor({ look, large, className })} {...rest} />;
}

type IconButtonProps = Look & ComponentProps<'button'> & { readonly label: string };

/** A button whose only child is an icon. */
export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      aria-label={label}
      title={label}
      className={classes(styles.icon, className)}
      {...rest}
    />
  );
}

export function IconLink({ label, ...rest }: LinkButtonProps & { label: string }): ReactNode {
  return <LinkButton aria-label={label} className={styles.icon} {...rest} />;
}
