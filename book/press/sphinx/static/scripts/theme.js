// Light or dark. The theme's style sheet is dark only when told to be, not when the system is.
const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
document.body.dataset.theme = localStorage.getItem('theme') ?? systemTheme;

for (const button of document.querySelectorAll('.theme-toggle')) {
  button.addEventListener('click', () => {
    document.body.dataset.theme = document.body.dataset.theme === 'dark' ? 'light' : 'dark';
    localStorage.setItem('theme', document.body.dataset.theme);
  });
}
document.documentElement.classList.remove('no-js');
