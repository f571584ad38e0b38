# yaml-language-server: $schema=../../schema/disease.json
name: Carotid-cavernous fistula
synonyms:
  - caroticocavernous fistula
  - carotid cavernous sinus fistula
  - cavernous dural arteriovenous fistula
icd10cm: [I77.0]
expected: 0.000005
ages: {"<15": 0.1, 15-44: 1, 45-64: 1.5, 65+: 2}
usual_ages: {from: 20, to: 81}
urgency: urgent
course: chronic
risks:
  facial-trauma: 15
  head-trauma: 25
  known-connective-tissue-disorder: 8
  known-hypertension: 1.5
  road-accident: 12
findings:
  abduction-deficit: 0.42
  afferent-pupillary-defect: 0.1
  antibiotic-failure: 0.12
  arteriovenous-shunting: 0.45
  bilateral-red-eyes: 0.14
  blurred-vision: 0.3
  cavernous-shunt: 0.92
  cavernous-sinus-lesion: 0.55
  cerebral-aneurysm: 0.06
  chemosis: 0.7
  corkscrew-conjunctival-vessels: 0.6
  course-days: 0.22
  course-hours: 0.05
  course-months: 0.33
  course-weeks: 0.4
  cranial-bruit: 0.45
  dilated-ophthalmic-vein: 0.85
  dilated-pupil: 0.1
  diplopia: 0.55
  dural-shunt: 0.2
  engorged-retinal-veins: 0.3
  enlarged-extraocular-muscles: 0.35
  epistaxis: 0.03
  eye-irritation: 0.2
  eye-misalignment: 0.3
  eye-pain: 0.35
  facial-numbness: 0.08
  headache: 0.5
  high-eye-pressure: 0.55
  incomplete-eye-closure: 0.08
  lacrimation: 0.15
  ophthalmoplegia: 0.5
  orbital-fat-stranding: 0.2
  periorbital-edema: 0.5
  periorbital-headache: 0.35
  proptosis: 0.78
  ptosis: 0.28
  pulsatile-tinnitus: 0.42
  pulsating-proptosis: 0.25
  red-eye: 0.85
  reduced-visual-acuity: 0.38
  retinal-hemorrhages: 0.12
  retro-orbital-pain: 0.25
  skull-fracture-seen: 0.2
  third-nerve-signs: 0.18
  unilateral-disc-swelling: 0.08
  unilateral-eyelid-swelling: 0.45
  unilateral-proptosis: 0.68
  unilateral-red-eye: 0.7
