# yaml-language-server: $schema=../../schema/disease.json
name: Miliaria
synonyms: [heat rash, prickly heat, miliaria rubra]
mondo: MONDO:0006580
icd10cm: [L74.0, L74.3]
expected: 0.00005
ages: {"<15": 3, 15-44: 0.8, 45-64: 0.4, 65+: 0.4}
usual_ages: {from: 0.02, to: 50}
urgency: routine
course: acute
risks:
  heat-exposure: 20
  tropical-travel: 3
findings:
  arm-rash: 0.15
  course-days: 0.48
  course-hours: 0.45
  course-weeks: 0.07
  erythematous-patches: 0.25
  excoriations: 0.1
  facial-rash: 0.18
  fever: 0.08
  flexural-rash: 0.25
  fussiness: 0.18
  groin-rash: 0.12
  heat-papules: 0.85
  intertriginous-rash: 0.4
  itchy-rash: 0.7
  maculopapular-rash: 0.2
  papules: 0.8
  pruritus: 0.72
  pustular-rash: 0.08
  reduced-sweating: 0.06
  seasonal-pattern: 0.2
  skin-burning: 0.4
  skin-erythema: 0.4
  sudden-onset: 0.3
  sweating: 0.55
  truncal-rash: 0.7
  vesicular-rash: 0.3
