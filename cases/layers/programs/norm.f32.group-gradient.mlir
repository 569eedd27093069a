// input cotangent: normal 0 1
// input x: normal 0.5 1
// input scale: normal 1 0.2
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x5x12xf32>, %arg1: tensor<2x3x5x12xf32>, %arg2: tensor<12xf32>, %arg3: tensor<12xf32>) -> (tensor<2x3x5x12xf32> {jax.result_info = "result[0]"}, tensor<12xf32> {jax.result_info = "result[1]"}, tensor<12xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.reshape %arg1 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x3x4xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %4 = stablehlo.divide %2, %3 : tensor<2x1x1x3x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %6 = stablehlo.subtract %0, %5 : tensor<2x3x5x3x4xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %7:5 = call @_var(%0, %c) : (tensor<2x3x5x3x4xf32>, tensor<i32>) -> (tensor<2x1x1x3x1xf32>, tensor<2x3x5x3x4xf32>, tensor<f32>, tensor<i1>, tensor<2x1x1x3x1xf32>)
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %9 = stablehlo.add %7#0, %8 : tensor<2x1x1x3x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<2x1x1x3x1xf32>
    %11 = stablehlo.divide %10, %9 : tensor<2x1x1x3x1xf32>
    %cst_2 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %13 = stablehlo.multiply %12, %11 : tensor<2x1x1x3x1xf32>
    %14 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %15 = stablehlo.multiply %6, %14 : tensor<2x3x5x3x4xf32>
    %16 = stablehlo.reshape %15 : (tensor<2x3x5x3x4xf32>) -> tensor<2x3x5x12xf32>
    %17 = stablehlo.broadcast_in_dim %arg2, dims = [3] : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %19 = stablehlo.multiply %16, %18 : tensor<2x3x5x12xf32>
    %20 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %22 = stablehlo.add %19, %21 : tensor<2x3x5x12xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.reduce(%arg0 init: %cst_3) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<2x3x5x12xf32>, tensor<f32>) -> tensor<12xf32>
    %24 = stablehlo.reshape %23 : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.reduce(%24 init: %cst_4) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x12xf32>, tensor<f32>) -> tensor<12xf32>
    %26 = stablehlo.multiply %16, %arg0 : tensor<2x3x5x12xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.reduce(%26 init: %cst_5) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<2x3x5x12xf32>, tensor<f32>) -> tensor<12xf32>
    %28 = stablehlo.reshape %27 : (tensor<12xf32>) -> tensor<1x1x1x12xf32>
    %29 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<2x3x5x12xf32>
    %30 = stablehlo.multiply %arg0, %29 : tensor<2x3x5x12xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%28 init: %cst_6) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x12xf32>, tensor<f32>) -> tensor<12xf32>
    %32 = stablehlo.reshape %30 : (tensor<2x3x5x12xf32>) -> tensor<2x3x5x3x4xf32>
    %33 = stablehlo.multiply %6, %32 : tensor<2x3x5x3x4xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.reduce(%33 init: %cst_7) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %35 = stablehlo.reshape %34 : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %36 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2, 3, 4] : (tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %37 = stablehlo.multiply %32, %36 : tensor<2x3x5x3x4xf32>
    %38 = stablehlo.multiply %35, %13 : tensor<2x1x1x3x1xf32>
    %39 = call @_var_0(%7#1, %7#2, %7#3, %7#4, %38) : (tensor<2x3x5x3x4xf32>, tensor<f32>, tensor<i1>, tensor<2x1x1x3x1xf32>, tensor<2x1x1x3x1xf32>) -> tensor<2x3x5x3x4xf32>
    %40 = stablehlo.negate %37 : tensor<2x3x5x3x4xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.reduce(%40 init: %cst_8) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x3x5x3x4xf32>, tensor<f32>) -> tensor<2x3xf32>
    %42 = stablehlo.reshape %41 : (tensor<2x3xf32>) -> tensor<2x1x1x3x1xf32>
    %43 = stablehlo.add %39, %37 : tensor<2x3x5x3x4xf32>
    %cst_9 = stablehlo.constant dense<6.000000e+01> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x1x1x3x1xf32>
    %45 = stablehlo.divide %42, %44 : tensor<2x1x1x3x1xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %46 = stablehlo.reduce(%45 init: %cst_10) applies stablehlo.add across dimensions = [1, 2, 4] : (tensor<2x1x1x3x1xf32>, tensor<f32>) -> tensor<2x3xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 3] : (tensor<2x3xf32>) -> tensor<2x3x5x3x4xf32>
    %48 = stablehlo.add %43, %47 : tensor<2x3x5x3x4xf32>
    %49 = stablehlo.reshape %48 : (tensor<2x3x5x3x4xf32>) -> tensor<2x3x5x12xf32>
    return %49, %31, %25 : tensor<2x3x5x12xf32>, tensor<12xf32>, tensor<12xf32>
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
