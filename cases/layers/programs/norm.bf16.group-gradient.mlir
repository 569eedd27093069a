// input cotangent: normal 0 1
// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x5x12xbf16>, %arg1: tensor<2x3x5x12xbf16>, %arg2: tensor<12xf32>, %arg3: tensor<12xf32>) -> (tensor<2x3x5x12xbf16> {jax.result_info = "result[0]"}, tensor<12xf32> {jax.result_info = "result[1]"}, tensor<12xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<2x3x5x12xbf16>) -> tensor<2x3x5x12xf32>
    %1 = stablehlo.reshape %0 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x3x4xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %5 = stablehlo.divide %3, %4 : tensor<2x1x1x3x1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %7 = stablehlo.subtract %1, %6 : tensor<2x3x5x3x4xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %8:5 = call @_var(%1, %c) : (tensor<2x3x5x3x4xf32>, tensor<i32>) -> (tensor<2x1x1x3x1xf32>, tensor<2x3x5x3x4xf32>, tensor<f32>, tensor<i1>, tensor<2x1x1x3x1xf32>)
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %10 = stablehlo.add %8#0, %9 : tensor<2x1x1x3x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<2x1x1x3x1xf32>
    %12 = stablehlo.divide %11, %10 : tensor<2x1x1x3x1xf32>
    %cst_2 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %14 = stablehlo.multiply %13, %12 : tensor<2x1x1x3x1xf32>
    %15 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %16 = stablehlo.multiply %7, %15 : tensor<2x3x5x3x4xf32>
    %17 = stablehlo.reshape %16 : (tensor<2x3x5x3x4xf32>) -> tensor<2x3x5x12xf32>
    %18 = stablehlo.broadcast_in_dim %arg2, dims = [3] : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %20 = stablehlo.multiply %17, %19 : tensor<2x3x5x12xf32>
    %21 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %23 = stablehlo.add %20, %22 : tensor<2x3x5x12xf32>
    %24 = stablehlo.convert %23 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x12xbf16>
    %25 = stablehlo.convert %arg0 : (tensor<2x3x5x12xbf16>) -> tensor<2x3x5x12xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.reduce(%25 init: %cst_3) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<2x3x5x12xf32>, tensor<f32>) -> tensor<12xf32>
    %27 = stablehlo.reshape %26 : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.reduce(%27 init: %cst_4) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x12xf32>, tensor<f32>) -> tensor<12xf32>
    %29 = stablehlo.multiply %17, %25 : tensor<2x3x5x12xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %30 = stablehlo.reduce(%29 init: %cst_5) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<2x3x5x12xf32>, tensor<f32>) -> tensor<12xf32>
    %31 = stablehlo.reshape %30 : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %32 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %33 = stablehlo.multiply %25, %32 : tensor<2x3x5x12xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.reduce(%31 init: %cst_6) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x12xf32>, tensor<f32>) -> tensor<12xf32>
    %35 = stablehlo.reshape %33 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x3x4xf32>
    %36 = stablehlo.multiply %7, %35 : tensor<2x3x5x3x4xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %37 = stablehlo.reduce(%36 init: %cst_7) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %38 = stablehlo.reshape %37 : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %39 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %40 = stablehlo.multiply %35, %39 : tensor<2x3x5x3x4xf32>
    %41 = stablehlo.multiply %38, %14 : tensor<2x1x1x3x1xf32>
    %42 = call @_var_0(%8#1, %8#2, %8#3, %8#4, %41) : (tensor<2x3x5x3x4xf32>, tensor<f32>, tensor<i1>, tensor<2x1x1x3x1xf32>, tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %43 = stablehlo.negate %40 : tensor<2x3x5x3x4xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %44 = stablehlo.reduce(%43 init: %cst_8) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %45 = stablehlo.reshape %44 : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %46 = stablehlo.add %42, %40 : tensor<2x3x5x3x4xf32>
    %cst_9 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %48 = stablehlo.divide %45, %47 : tensor<2x1x1x3x1xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.reduce(%48 init: %cst_10) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x1x1x3x1xf32>, tensor<f32>) -> tensor<2x3xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x3x5x3x4xf32>
    %51 = stablehlo.add %46, %50 : tensor<2x3x5x3x4xf32>
    %52 = stablehlo.reshape %51 : (tensor<2x3x5x3x4xf32>) -> tensor<2x3x5x12xf32>
    %53 = stablehlo.convert %52 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x12xbf16>
    return %53, %34, %28 : tensor<2x3x5x12xbf16>, tensor<12xf32>, tensor<12xf32>
  }
  func.func private @_var(%arg0: tensor<2x3x5x3x4xf32>, %arg1: tensor<i32>) -> (tensor<2x1x1x3x1xf32>, tensor<2x3x5x3x4xf32>, tensor<f32>, tensor<i1>, tensor<2x1x1x3x1xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %3 = stablehlo.divide %1, %2 : tensor<2x1x1x3x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<2x3x5x3x4xf32>
    %6 = chlo.square %5 : tensor<2x3x5x3x4xf32> -> tensor<2x3x5x3x4xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x3x5x3x4xf32>
    %8 = stablehlo.multiply %7, %5 : tensor<2x3x5x3x4xf32>
    %9 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %10 = stablehlo.subtract %cst_2, %9 : tensor<f32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%6 init: %cst_3) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %13 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %14 = stablehlo.divide %12, %13 : tensor<2x1x1x3x1xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.compare GT, %10, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_5 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %16:2 = call @_where(%15, %14, %cst_5) : (tensor<i1>, tensor<2x1x1x3x1xf32>, tensor<f32>) -> (tensor<2x1x1x3x1xf32>, tensor<2x1x1x3x1xf32>)
    return %16#0, %8, %10, %15, %16#1 : tensor<2x1x1x3x1xf32>, tensor<2x3x5x3x4xf32>, tensor<f32>, tensor<i1>, tensor<2x1x1x3x1xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<2x1x1x3x1xf32>, %arg2: tensor<f32>) -> (tensor<2x1x1x3x1xf32>, tensor<2x1x1x3x1xf32>) {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<i1>, tensor<2x1x1x3x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    return %2, %3 : tensor<2x1x1x3x1xf32>, tensor<2x1x1x3x1xf32>
  }
  func.func private @_var_0(%arg0: tensor<2x3x5x3x4xf32>, %arg1: tensor<f32>, %arg2: tensor<i1>, %arg3: tensor<2x1x1x3x1xf32>, %arg4: tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32> {
    %0 = call @_where_1(%arg2, %arg3, %arg4) : (tensor<i1>, tensor<2x1x1x3x1xf32>, tensor<2x1x1x3x1xf32>) -> tensor<2x1x1x3x1xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %2 = stablehlo.divide %0, %1 : tensor<2x1x1x3x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x1x1x3x1xf32>, tensor<f32>) -> tensor<2x3xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x3x5x3x4xf32>
    %5 = stablehlo.multiply %4, %arg0 : tensor<2x3x5x3x4xf32>
    %6 = stablehlo.negate %5 : tensor<2x3x5x3x4xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %8 = stablehlo.reshape %7 : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %cst_1 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %10 = stablehlo.divide %8, %9 : tensor<2x1x1x3x1xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%10 init: %cst_2) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x1x1x3x1xf32>, tensor<f32>) -> tensor<2x3xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x3x5x3x4xf32>
    %13 = stablehlo.add %5, %12 : tensor<2x3x5x3x4xf32>
    return %13 : tensor<2x3x5x3x4xf32>
  }
  func.func private @_where_1(%arg0: tensor<i1>, %arg1: tensor<2x1x1x3x1xf32>, %arg2: tensor<2x1x1x3x1xf32>) -> tensor<2x1x1x3x1xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<i1>, tensor<2x1x1x3x1xf32>
    return %1 : tensor<2x1x1x3x1xf32>
  }
}
