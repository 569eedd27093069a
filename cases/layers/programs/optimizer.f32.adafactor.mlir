// input parameter: normal 0 0.3
// input gradient: normal 0 0.1
// input rows: uniform 0.001 0.02
// input columns: uniform 0.001 0.02
// input step: in-turn 1 40
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13x20xf32>, %arg1: tensor<13x20xf32>, %arg2: tensor<13xf32>, %arg3: tensor<20xf32>, %arg4: tensor<i32>) -> (tensor<13x20xf32> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}, tensor<20xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.multiply %arg1, %arg1 : tensor<13x20xf32>
    %cst = stablehlo.constant dense<1.000000e-30> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %2 = stablehlo.add %0, %1 : tensor<13x20xf32>
    %3 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<-8.000000e-01> : tensor<f32>
    %4 = stablehlo.power %3, %cst_0 : tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %5 = stablehlo.subtract %cst_1, %4 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%2 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<13x20xf32>, tensor<f32>) -> tensor<13xf32>
    %cst_3 = stablehlo.constant dense<2.000000e+01> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %8 = stablehlo.divide %6, %7 : tensor<13xf32>
    %9 = stablehlo.broadcast_in_dim %5, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %10 = stablehlo.multiply %9, %arg2 : tensor<13xf32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.subtract %cst_4, %5 : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %13 = stablehlo.multiply %12, %8 : tensor<13xf32>
    %14 = stablehlo.add %10, %13 : tensor<13xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%2 init: %cst_5) applies stablehlo.add across dimensions = [0] : (tensor<13x20xf32>, tensor<f32>) -> tensor<20xf32>
    %cst_6 = stablehlo.constant dense<1.300000e+01> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %17 = stablehlo.divide %15, %16 : tensor<20xf32>
    %18 = stablehlo.broadcast_in_dim %5, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %19 = stablehlo.multiply %18, %arg3 : tensor<20xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %20 = stablehlo.subtract %cst_7, %5 : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %22 = stablehlo.multiply %21, %17 : tensor<20xf32>
    %23 = stablehlo.add %19, %22 : tensor<20xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.reduce(%14 init: %cst_8) applies stablehlo.add across dimensions = [0] : (tensor<13xf32>, tensor<f32>) -> tensor<f32>
    %cst_9 = stablehlo.constant dense<1.300000e+01> : tensor<f32>
    %25 = stablehlo.divide %24, %cst_9 : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %27 = stablehlo.divide %14, %26 : tensor<13xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0] : (tensor<13xf32>) -> tensor<13x1xf32>
    %cst_10 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<13x1xf32>
    %30 = stablehlo.power %28, %29 : tensor<13x1xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1] : (tensor<13x1xf32>) -> tensor<13x20xf32>
    %32 = stablehlo.multiply %arg1, %31 : tensor<13x20xf32>
    %cst_11 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<20xf32>
    %34 = stablehlo.power %23, %33 : tensor<20xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<20xf32>) -> tensor<1x20xf32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1] : (tensor<1x20xf32>) -> tensor<13x20xf32>
    %37 = stablehlo.multiply %32, %36 : tensor<13x20xf32>
    %38 = stablehlo.multiply %37, %37 : tensor<13x20xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %39 = stablehlo.reduce(%38 init: %cst_12) applies stablehlo.add across dimensions = [0, 1] : (tensor<13x20xf32>, tensor<f32>) -> tensor<f32>
    %cst_13 = stablehlo.constant dense<2.600000e+02> : tensor<f32>
    %40 = stablehlo.divide %39, %cst_13 : tensor<f32>
    %41 = stablehlo.sqrt %40 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %42 = stablehlo.maximum %cst_14, %41 : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %44 = stablehlo.divide %37, %43 : tensor<13x20xf32>
    %cst_15 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %46 = stablehlo.multiply %45, %44 : tensor<13x20xf32>
    %47 = stablehlo.subtract %arg0, %46 : tensor<13x20xf32>
    return %47, %14, %23 : tensor<13x20xf32>, tensor<13xf32>, tensor<20xf32>
  }
}
