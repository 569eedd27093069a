// input cotangent: normal 0 1
// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4x33xf32>, %arg1: tensor<3x4x33xf32>, %arg2: tensor<33xf32>, %arg3: tensor<33xf32>) -> (tensor<3x4x33xf32> {jax.result_info = "result[0]"}, tensor<33xf32> {jax.result_info = "result[1]"}, tensor<33xf32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg1 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_0 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %3 = stablehlo.divide %1, %2 : tensor<3x4x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %5 = stablehlo.subtract %arg1, %4 : tensor<3x4x33xf32>
    %6 = chlo.square %5 : tensor<3x4x33xf32> -> tensor<3x4x33xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<3x4x33xf32>
    %8 = stablehlo.multiply %7, %5 : tensor<3x4x33xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%6 init: %cst_2) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_3 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %12 = stablehlo.divide %10, %11 : tensor<3x4x1xf32>
    %cst_4 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %14 = stablehlo.add %12, %13 : tensor<3x4x1xf32>
    %15 = stablehlo.sqrt %14 : tensor<3x4x1xf32>
    %cst_5 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %17 = stablehlo.divide %16, %15 : tensor<3x4x1xf32>
    %18 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %19 = stablehlo.divide %5, %18 : tensor<3x4x33xf32>
    %20 = stablehlo.multiply %15, %15 : tensor<3x4x1xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %22 = stablehlo.divide %21, %20 : tensor<3x4x1xf32>
    %23 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %25 = stablehlo.multiply %19, %24 : tensor<3x4x33xf32>
    %26 = stablehlo.broadcast_in_dim %arg3, dims = [2] : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %28 = stablehlo.add %25, %27 : tensor<3x4x33xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.reduce(%arg0 init: %cst_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<33xf32>
    %30 = stablehlo.reshape %29 : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%30 init: %cst_8) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x33xf32>, tensor<f32>) -> tensor<33xf32>
    %32 = stablehlo.multiply %19, %arg0 : tensor<3x4x33xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.reduce(%32 init: %cst_9) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<33xf32>
    %34 = stablehlo.reshape %33 : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %35 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %36 = stablehlo.multiply %arg0, %35 : tensor<3x4x33xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %37 = stablehlo.reduce(%34 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x33xf32>, tensor<f32>) -> tensor<33xf32>
    %38 = stablehlo.broadcast_in_dim %22, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %39 = stablehlo.multiply %36, %38 : tensor<3x4x33xf32>
    %40 = stablehlo.multiply %39, %5 : tensor<3x4x33xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.reduce(%40 init: %cst_11) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %42 = stablehlo.reshape %41 : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %43 = stablehlo.negate %42 : tensor<3x4x1xf32>
    %44 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %45 = stablehlo.divide %36, %44 : tensor<3x4x33xf32>
    %46 = stablehlo.multiply %43, %17 : tensor<3x4x1xf32>
    %cst_12 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %48 = stablehlo.divide %46, %47 : tensor<3x4x1xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.reduce(%48 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<3x4x1xf32>, tensor<f32>) -> tensor<3x4xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x33xf32>
    %51 = stablehlo.multiply %50, %8 : tensor<3x4x33xf32>
    %52 = stablehlo.add %45, %51 : tensor<3x4x33xf32>
    %53 = stablehlo.negate %52 : tensor<3x4x33xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %54 = stablehlo.reduce(%53 init: %cst_14) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %55 = stablehlo.reshape %54 : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_15 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %57 = stablehlo.divide %55, %56 : tensor<3x4x1xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %58 = stablehlo.reduce(%57 init: %cst_16) applies stablehlo.add across dimensions = [2] : (tensor<3x4x1xf32>, tensor<f32>) -> tensor<3x4xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x33xf32>
    %60 = stablehlo.add %52, %59 : tensor<3x4x33xf32>
    return %60, %37, %31 : tensor<3x4x33xf32>, tensor<33xf32>, tensor<33xf32>
  }
}
