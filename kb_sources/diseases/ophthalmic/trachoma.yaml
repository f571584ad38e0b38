# yaml-language-server: $schema=../../schema/disease.json
name: Trachoma
synonyms: [trachomatous trichiasis, granular conjunctivitis, trachomatous inflammation]
mondo: MONDO:0001249
icd10cm: [A71]
expected: 0.000001
ages: {"<15": 2, 15-44: 0.7, 45-64: 1, 65+: 1.2}
usual_ages: {from: 2, to: 75}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
broader: conjunctivitis
causes:
  entropion: 0.3
risks:
  africa-travel: 15
  crowded-living: 5
  immigrant: 5
  rural-residence: 4
findings:
  bilateral-red-eyes: 0.45
  chlamydia: 0.35
  conjunctival-follicles: 0.6
  conjunctival-papillae: 0.4
  conjunctival-scarring: 0.55
  corneal-clouding: 0.25
  corneal-pannus: 0.45
  corneal-staining: 0.2
  course-days: 0.05
  course-months: 0.8
  course-weeks: 0.15
  dry-eyes: 0.2
  eye-discharge: 0.5
  eye-foreign-body-sensation: 0.5
  eye-irritation: 0.6
  eye-pain: 0.3
  gradual-vision-loss: 0.2
  itchy-eyes: 0.3
  lacrimation: 0.45
  misdirected-lashes: 0.4
  photophobia: 0.35
  preauricular-lymphadenopathy: 0.1
  ptosis: 0.1
  purulent-eye-discharge: 0.25
  red-eye: 0.6
  reduced-visual-acuity: 0.3
  rhinorrhea: 0.15
