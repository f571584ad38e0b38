# yaml-language-server: $schema=../schema/findings.json

benzodiazepine-cessation:
  name: Recently stopped a sedative
  kind: history
  background: 0.0003
  wordings:
    - "{stopped|ran out|discontinued|tapering} {benzodiazepine|alprazolam|Xanax|clonazepam|lorazepam|diazepam|zolpidem}"

opioid-cessation:
  name: Recently stopped opioids
  kind: history
  background: 0.0005
  wordings:
    - "{stopped|ran out|discontinued|quit} {opioids|heroin|oxycodone|methadone|fentanyl|buprenorphine}"
    - "last used {heroin|fentanyl} {yesterday|ago}"
    - dope sick

missed-anticonvulsant:
  name: Missed seizure medication
  is_a: [medication-nonadherence]
  kind: history
  background: 0.0005
  wordings:
    - "{missed|stopped|ran out} {antiepileptic|anticonvulsant|levetiracetam|Keppra|phenytoin|valproate}"
    - "subtherapeutic {phenytoin|valproate} level"

dose-increase:
  name: Recent increase of a dose
  kind: history
  background: 0.005
  wordings:
    - "dose {increased|doubled|raised|escalation}"
    - uptitrated
    - took extra doses

polypharmacy:
  name: Polypharmacy
  kind: history
  background: 0.02
  wordings:
    - "{takes|taking} {multiple|many|numerous} medications"

analgesic-overuse:
  name: Frequent use of pain relievers
  kind: history
  background: 0.002
  wordings:
    - "{painkillers|analgesics|Excedrin|triptan} {daily|every day|most days}"
    - "{analgesic|medication|triptan} overuse"
    - butalbital

dopaminergic-drug-use:
  name: Dopaminergic drug use
  kind: history
  background: 0.004
  wordings:
    - dopaminergic drug
    - levodopa
    - dopamine agonist

cholinesterase-inhibitor-use:
  name: Dementia medication use
  kind: history
  background: 0.004
  wordings:
    - dementia medication
    - donepezil
    - memantine

stimulant-medication-use:
  name: Prescribed stimulant use
  kind: history
  background: 0.008
  wordings:
    - stimulant medication
    - Ritalin
    - lisdexamfetamine

muscle-relaxant-use:
  name: Muscle relaxant use
  kind: history
  background: 0.008
  wordings:
    - muscle relaxant
    - baclofen
    - cyclobenzaprine

gabapentinoid-use:
  name: Gabapentinoid use
  kind: history
  background: 0.015
  wordings:
    - gabapentin
    - pregabalin
    - gabapentinoid

serotonergic-combination:
  name: Several serotonergic drugs
  kind: history
  background: 0.0005
  wordings:
    - "serotonergic {drugs|agents|medications}"
    - St John's wort
    - "{added|combined} {tramadol|linezolid|meperidine|dextromethorphan} {SSRI|sertraline|fluoxetine}"

antiemetic-use:
  name: Antiemetic use
  kind: history
  background: 0.01
  wordings:
    - antiemetic
    - ondansetron
    - promethazine

opioid-substitution:
  name: Opioid substitution therapy
  kind: history
  background: 0.002
  wordings:
    - buprenorphine
    - Suboxone
    - "methadone {clinic|maintenance}"

antiarrhythmic-use:
  name: Antiarrhythmic drug use
  kind: history
  background: 0.004
  wordings:
    - antiarrhythmic
    - flecainide
    - sotalol
    - "QT-prolonging {drug|medication}"

antihypertensive-use:
  name: Antihypertensive drug use
  kind: history
  background: 0.12
  wordings:
    - antihypertensive
    - "blood pressure {medication|pills|medicine}"

potassium-raising-drug-use:
  name: Potassium supplement or potassium-sparing drug use
  kind: history
  background: 0.01
  wordings:
    - potassium supplement
    - potassium-sparing diuretic
    - aldosterone antagonist
    - salt substitute

pde5-inhibitor-use:
  name: Phosphodiesterase-5 inhibitor use
  kind: history
  background: 0.005
  wordings:
    - phosphodiesterase-5 inhibitor
    - sildenafil
    - intracavernosal injection

macrolide-use:
  name: Macrolide use
  is_a: [recent-antibiotics]
  kind: history
  background: 0.005
  wordings:
    - macrolide

tetracycline-use:
  name: Use of a tetracycline antibiotic
  is_a: [recent-antibiotics]
  kind: history
  background: 0.004
  wordings:
    - tetracycline antibiotic
    - lymecycline
    - tetracycline

retinoid-use:
  name: Retinoid or high-dose vitamin A use
  kind: history
  background: 0.001
  wordings:
    - isotretinoin
    - acitretin
    - vitamin A supplements
    - all-trans retinoic acid
    - retinoid

antifungal-use:
  name: Antifungal use
  kind: history
  background: 0.004
  wordings:
    - antifungal
    - fluconazole
    - terbinafine

antiviral-use:
  name: Antiviral use
  kind: history
  background: 0.005
  wordings:
    - antiviral
    - acyclovir

topical-steroid-use:
  name: Topical corticosteroid use
  kind: history
  background: 0.01
  wordings:
    - topical corticosteroid
    - "steroid {cream|ointment}"

steroid-eye-drops:
  name: Steroid eye drops
  kind: history
  background: 0.001
  wordings:
    - ophthalmic corticosteroid

inhaled-steroid-use:
  name: Steroid inhaler use
  is_a: [inhaler-use]
  kind: history
  background: 0.015
  wordings:
    - steroid inhaler
    - Advair
    - Symbicort
    - inhaled corticosteroid

progestin-use:
  name: Progestin use
  kind: history
  background: 0.005
  wordings:
    - progestin
    - "contraceptive {implant|injection}"

tamoxifen-use:
  name: Selective estrogen receptor modulator use
  is_a: [estrogen-use]
  kind: history
  background: 0.001
  wordings:
    - selective estrogen receptor modulator

kinase-inhibitor-use:
  name: Kinase inhibitor use
  kind: history
  background: 0.001
  wordings:
    - kinase inhibitor
    - targeted therapy

vegf-inhibitor-use:
  name: VEGF inhibitor use
  kind: history
  background: 0.0005
  wordings:
    - VEGF inhibitor
    - bevacizumab
    - antiangiogenic therapy

platinum-chemotherapy:
  name: Platinum chemotherapy
  is_a: [chemotherapy]
  kind: history
  background: 0.002
  wordings:
    - oxaliplatin
    - FOLFOX

b-cell-depleting-therapy:
  name: Natalizumab or B-cell depleting therapy
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.0005
  wordings:
    - natalizumab
    - ocrelizumab
    - anti-CD20

jak-inhibitor-use:
  name: JAK inhibitor use
  is_a: [immunosuppressant-use]
  kind: history
  background: 0.0005
  wordings:
    - JAK inhibitor

antiresorptive-use:
  name: Denosumab or other osteoporosis medication
  kind: history
  background: 0.003
  wordings:
    - osteoporosis medication
    - denosumab
    - antiresorptive

growth-factor-use:
  name: Colony-stimulating factor use
  kind: history
  background: 0.0005
  wordings:
    - colony-stimulating factor
    - G-CSF
    - filgrastim

gadolinium-exposure:
  name: Recent gadolinium contrast
  kind: history
  background: 0.001
  wordings:
    - received gadolinium

carbonic-anhydrase-inhibitor-use:
  name: Carbonic anhydrase inhibitor use
  kind: history
  background: 0.0005
  wordings:
    - carbonic anhydrase inhibitor
    - acetazolamide

calcium-carbonate-excess:
  name: Heavy intake of calcium carbonate
  kind: history
  background: 0.0003
  wordings:
    - "{large amounts|handfuls|excessive} {Tums|antacids|calcium carbonate}"

desmopressin-use:
  name: Desmopressin therapy
  kind: history
  background: 0.0003
  wordings:
    - "takes {desmopressin|DDAVP}"
    - vasopressin analog

home-oxygen:
  name: Home oxygen
  kind: history
  background: 0.005
  wordings:
    - long-term oxygen therapy
    - oxygen-dependent

pill-without-water:
  name: Pill taken dry or at bedtime
  kind: history
  background: 0.0002
  wordings:
    - "{pill|tablet|capsule} without water"
    - "{pill|tablet|capsule} just before lying down"
