// input cotangent: normal 0 1
// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4x33xbf16>, %arg1: tensor<3x4x33xbf16>, %arg2: tensor<33xf32>, %arg3: tensor<33xf32>) -> (tensor<3x4x33xbf16> {jax.result_info = "result[0]"}, tensor<33xf32> {jax.result_info = "result[1]"}, tensor<33xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<3x4x33xbf16>) -> tensor<3x4x33xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_0 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %4 = stablehlo.divide %2, %3 : tensor<3x4x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %6 = stablehlo.subtract %0, %5 : tensor<3x4x33xf32>
    %7 = chlo.square %6 : tensor<3x4x33xf32> -> tensor<3x4x33xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<3x4x33xf32>
    %9 = stablehlo.multiply %8, %6 : tensor<3x4x33xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%7 init: %cst_2) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_3 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %13 = stablehlo.divide %11, %12 : tensor<3x4x1xf32>
    %cst_4 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %15 = stablehlo.add %13, %14 : tensor<3x4x1xf32>
    %16 = stablehlo.sqrt %15 : tensor<3x4x1xf32>
    %cst_5 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %18 = stablehlo.divide %17, %16 : tensor<3x4x1xf32>
    %19 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %20 = stablehlo.divide %6, %19 : tensor<3x4x33xf32>
    %21 = stablehlo.multiply %16, %16 : tensor<3x4x1xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %23 = stablehlo.divide %22, %21 : tensor<3x4x1xf32>
    %24 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %26 = stablehlo.multiply %20, %25 : tensor<3x4x33xf32>
    %27 = stablehlo.broadcast_in_dim %arg3, dims = [2] : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %29 = stablehlo.add %26, %28 : tensor<3x4x33xf32>
    %30 = stablehlo.convert %29 : (tensor<3x4x33xf32>) -> tensor<3x4x33xbf16>
    %31 = stablehlo.convert %arg0 : (tensor<3x4x33xbf16>) -> tensor<3x4x33xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.reduce(%31 init: %cst_7) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<33xf32>
    %33 = stablehlo.reshape %32 : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.reduce(%33 init: %cst_8) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x33xf32>, tensor<f32>) -> tensor<33xf32>
    %35 = stablehlo.multiply %20, %31 : tensor<3x4x33xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.reduce(%35 init: %cst_9) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<33xf32>
    %37 = stablehlo.reshape %36 : (tensor<33xf32>) -> tensor<1x1x33xf32>
    %38 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x1x33xf32>) -> tensor<3x4x33xf32>
    %39 = stablehlo.multiply %31, %38 : tensor<3x4x33xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.reduce(%37 init: %cst_10) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x33xf32>, tensor<f32>) -> tensor<33xf32>
    %41 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %42 = stablehlo.multiply %39, %41 : tensor<3x4x33xf32>
    %43 = stablehlo.multiply %42, %6 : tensor<3x4x33xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %44 = stablehlo.reduce(%43 init: %cst_11) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %45 = stablehlo.reshape %44 : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %46 = stablehlo.negate %45 : tensor<3x4x1xf32>
    %47 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<3x4x1xf32>) -> tensor<3x4x33xf32>
    %48 = stablehlo.divide %39, %47 : tensor<3x4x33xf32>
    %49 = stablehlo.multiply %46, %18 : tensor<3x4x1xf32>
    %cst_12 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %51 = stablehlo.divide %49, %50 : tensor<3x4x1xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.reduce(%51 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<3x4x1xf32>, tensor<f32>) -> tensor<3x4xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x33xf32>
    %54 = stablehlo.multiply %53, %9 : tensor<3x4x33xf32>
    %55 = stablehlo.add %48, %54 : tensor<3x4x33xf32>
    %56 = stablehlo.negate %55 : tensor<3x4x33xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %57 = stablehlo.reduce(%56 init: %cst_14) applies stablehlo.add across dimensions = [2] : (tensor<3x4x33xf32>, tensor<f32>) -> tensor<3x4xf32>
    %58 = stablehlo.reshape %57 : (tensor<3x4xf32>) -> tensor<3x4x1xf32>
    %cst_15 = stablehlo.constant dense<3.300000e+01> : tensor<f32>
    %59 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<3x4x1xf32>
    %60 = stablehlo.divide %58, %59 : tensor<3x4x1xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %61 = stablehlo.reduce(%60 init: %cst_16) applies stablehlo.add across dimensions = [2] : (tensor<3x4x1xf32>, tensor<f32>) -> tensor<3x4xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x33xf32>
    %63 = stablehlo.add %55, %62 : tensor<3x4x33xf32>
    %64 = stablehlo.convert %63 : (tensor<3x4x33xf32>) -> tensor<3x4x33xbf16>
    return %64, %40, %34 : tensor<3x4x33xbf16>, tensor<33xf32>, tensor<33xf32>
  }
}
