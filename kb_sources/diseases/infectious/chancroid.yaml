# yaml-language-server: $schema=../../schema/disease.json
name: Chancroid
synonyms:
  - soft chancre
  - Haemophilus ducreyi infection
  - ulcus molle
mondo: MONDO:0001797
icd10cm: [A57]
expected: 0.0000005
ages: {"<15": 0.02, 15-44: 2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 18, to: 52}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
risks:
  africa-travel: 20
  high-risk-sex: 25
  known-hiv: 5
  partner-with-sti: 10
  sexually-active: 2
  tropical-travel: 20
  uncircumcised: 2
findings:
  bleeding-skin-lesion: 0.35
  bubo: 0.28
  course-days: 0.62
  course-hours: 0.03
  course-months: 0.03
  course-weeks: 0.32
  draining-sinus: 0.1
  dyspareunia: 0.12
  dysuria: 0.14
  fever: 0.1
  fluctuant-swelling: 0.15
  genital-ulcer: 0.95
  gram-negative-rods: 0.4
  groin-bulge: 0.15
  groin-pain: 0.35
  haemophilus-ducreyi: 0.78
  inguinal-lymphadenopathy: 0.52
  malaise: 0.08
  painful-genital-ulcer: 0.92
  painful-skin-ulcer: 0.4
  papules: 0.25
  penile-pain: 0.45
  penile-swelling: 0.12
  positive-wound-culture: 0.3
  pustular-rash: 0.15
  skin-erythema: 0.25
  tender-lymphadenopathy: 0.48
  vulvar-pain: 0.15
  wound-pus: 0.5
  wound-slough: 0.45
